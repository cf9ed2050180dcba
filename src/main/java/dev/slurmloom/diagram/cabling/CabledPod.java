package dev.slurmloom.diagram.cabling;

import java.util.List;

/**
 * A row of switches and all that hangs from it. At the bottom is a unit: the leaves that serve the
 * same hosts, with those hosts.
 *
 * @param switches none over the groups of a dragonfly, or over the pieces of a network
 * @param hosts only a unit has any
 * @param mesh the cables between the row and what is under it
 */
record CabledPod(
    List<String> switches, List<String> hosts, List<CabledPod> children, CableMesh mesh) {
  /** Devices that have no cable on the network. */
  static CabledPod loose(List<String> switches, List<String> hosts) {
    return new CabledPod(switches, hosts, List.of(), CableMesh.NONE);
  }

  static CabledPod around(List<CabledPod> children, CableMesh mesh) {
    return new CabledPod(List.of(), List.of(), children, mesh);
  }

  boolean isUnit() {
    return children.isEmpty();
  }

  boolean isBareSwitch() {
    return isUnit() && hosts.isEmpty() && switches.size() == 1;
  }
}
