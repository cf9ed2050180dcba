package dev.slurmloom.importing.compare;

import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.cables.ManagementSwitches;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The cables of a dump under the names that a plan has for their devices and ports.
 *
 * @param cables in the dump's order. A port that cannot be told is empty
 * @param devices the plan's name for each device of the dump that it has
 */
public record DumpInPlan(List<Cable> cables, Map<String, String> devices) {
  public static DumpInPlan of(
      Cabling plan, List<Network> possible, ImportedCables dump, Network network) {
    CabledPorts planned = new CabledPorts(possible);
    CabledPorts found = new CabledPorts(List.of(network));
    DeviceMatch match = new DeviceMatch(plan, planned, dump, found);
    PlannedNames names = new PlannedNames(planned, found, match);
    Map<String, String> devices = new HashMap<>();
    found
        .devices()
        .forEach(device -> match.planned(device).ifPresent(name -> devices.put(device, name)));
    return new DumpInPlan(network.cables().stream().map(names::of).toList(), devices);
  }

  public static boolean isInfiniBand(Network network) {
    return network.kind().matches("(?i).*infiniband.*|ib|.*[sdqfehnx]dr\\d*");
  }

  /** The networks of a plan that a dump could be of. */
  public static List<Network> possibleIn(Cabling plan) {
    return plan.networks().stream()
        .filter(
            network ->
                network.kind().isEmpty()
                    ? !ManagementSwitches.isNamedSo(network.name())
                    : isInfiniBand(network))
        .toList();
  }
}
