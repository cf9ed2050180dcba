package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Cables between two groups of devices, on their next free ports. A group of hosts is the lower
 * one, whichever way round they are given.
 *
 * @param network empty for the one that the switches are on
 * @param gbps 0 for the speed of their other cables
 */
public record Wiring(
    String network, List<String> lower, List<String> upper, WiringPattern pattern, double gbps) {

  /** The ports of a switch once it is wired; {@code ports} is 0 if it is not known. */
  public record PortUse(String device, int used, int ports) {
    @Override
    public String toString() {
      return ports == 0 ? Words.count(used, "port") : used + " of " + ports + " ports";
    }
  }

  /**
   * What wiring would come to.
   *
   * @param lower the fullest switch of that group; empty for hosts. Likewise {@code upper}
   * @param oversubscription the worst among the switches of both groups that have a way up
   */
  public record Preview(
      int cables,
      Optional<PortUse> lower,
      Optional<PortUse> upper,
      OptionalDouble oversubscription) {
    /** Such as "512 cables. leaf1 then uses 64 of 64 ports. Oversubscription 1 : 1." */
    @Override
    public String toString() {
      StringBuilder text = new StringBuilder(Words.count(cables, "cable") + ".");
      Stream.concat(lower.stream(), upper.stream())
          .forEach(use -> text.append(" %s then uses %s.".formatted(use.device, use)));
      oversubscription.ifPresent(
          ratio -> text.append(" Oversubscription " + NetworkFigures.ratioLabel(ratio) + "."));
      return text.toString();
    }
  }

  public Edit edit() {
    return CableEdits.change(
        "Wire " + NewNames.brief(lower) + " to " + NewNames.brief(upper), this::lay);
  }

  /** Throws {@link EditRefused} as the edit would, as when ports run out. */
  public Preview preview(Design design, Cluster cluster) {
    CablingChange change = new CablingChange(cluster.cabling());
    String name = lay(change, cluster);
    Cabling after = cluster.after(change.writeRows(design)).cabling();
    NetworkFigures figures = NetworkFigures.of(CableEdits.network(after, name));
    return new Preview(
        after.cables().size() - cluster.cabling().cables().size(),
        fullest(after, lower),
        fullest(after, upper),
        Stream.concat(lower.stream(), upper.stream())
            .flatMapToDouble(device -> figures.oversubscription(device).stream())
            .max());
  }

  private static Optional<PortUse> fullest(Cabling cabling, List<String> group) {
    return group.stream()
        .flatMap(name -> cabling.device(name).stream())
        .filter(Device::isSwitch)
        .map(
            device ->
                new PortUse(
                    device.name(), cabling.frontPortsInUse(device.name()).size(), device.ports()))
        .max(Comparator.comparingInt(PortUse::used));
  }

  /** Returns the network. */
  private String lay(CablingChange change, Cluster cluster) {
    if (lower.isEmpty() || upper.isEmpty()) {
      throw new EditRefused("Name the devices at both ends.");
    }
    CableEdits.requireDevices(cluster, lower);
    CableEdits.requireDevices(cluster, upper);
    if (!Collections.disjoint(new HashSet<>(lower), upper)) {
      throw new EditRefused("A device cannot be in both groups.");
    }
    boolean swap =
        upper.stream().noneMatch(change::isSwitch) && lower.stream().anyMatch(change::isSwitch);
    List<String> from = sorted(swap ? upper : lower);
    List<String> to = sorted(swap ? lower : upper);
    long count = pattern.count(from.size(), to.size());
    if (count <= 0) {
      throw new EditRefused("The number of cables or rails is at least 1.");
    }
    change.requireRoom(count);
    String name =
        CableEdits.networkOf(
            cluster.cabling(), network, Stream.concat(from.stream(), to.stream()).toList());
    Map<String, Integer> needed = new LinkedHashMap<>();
    pattern.pairs(
        from, to, (a, b) -> List.of(a, b).forEach(end -> needed.merge(end, 1, Integer::sum)));
    needed.forEach(change::requirePorts);
    pattern.pairs(from, to, (a, b) -> change.lay(name, a, b, gbps));
    return name;
  }

  private static List<String> sorted(List<String> names) {
    return names.stream().distinct().sorted(NaturalOrder::compare).toList();
  }
}
