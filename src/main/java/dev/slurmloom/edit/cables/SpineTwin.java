package dev.slurmloom.edit.cables;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes room on a full spine: a new one takes every second cable to each of its neighbours. */
record SpineTwin(CablingChange change, Network network, String spine) {
  /** Refuses, unless a twin would help and is {@code allowed}. */
  void require(int portsNeeded, boolean allowed) {
    boolean possible = trunks().values().stream().allMatch(trunk -> trunk.size() > 1);
    if (!possible || !allowed) {
      String remedy =
          possible
              ? "Adding spines would make room; half of the uplinks then move to them."
              : "More spines would not help: the network needs another pod or tier.";
      throw new EditRefused(
          possible ? EditRefused.Kind.SPINES_FULL : EditRefused.Kind.OTHER,
          "New leaves would need %s of %s, which has %d free. %s"
              .formatted(Words.count(portsNeeded, "port"), spine, change.freePorts(spine), remedy));
    }
  }

  void add(String twin) {
    new CableCopier(change).addLike(spine, twin);
    for (List<Cable> trunk : trunks().values()) {
      for (int at = 1; at < trunk.size(); at += 2) {
        change.replug(trunk.get(at), trunk.get(at).peerOf(spine), twin);
      }
    }
  }

  private Map<String, List<Cable>> trunks() {
    return network.cablesOf(spine).stream()
        .filter(cable -> network.isSwitch(cable.peerOf(spine)))
        .collect(
            Collectors.groupingBy(
                cable -> cable.peerOf(spine), LinkedHashMap::new, Collectors.toList()));
  }
}
