package dev.slurmloom.analysis.cabling;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** How a network is built, and where it is thin. */
public final class NetworkFigures {
  /**
   * One tier of switches.
   *
   * @param cablesAcross between its own switches, as in a dragonfly
   * @param oversubscription of the tier as a whole; empty at the top
   */
  public record Tier(
      int tier, int switches, int cablesDown, int cablesAcross, OptionalDouble oversubscription) {}

  /** What comes into a switch from below, for each 1 that can leave it. */
  public record Oversubscribed(String device, double ratio) {}

  private final Network network;
  private final List<Tier> tiers = new ArrayList<>();
  private final Map<String, Double> ratios = new LinkedHashMap<>();

  private NetworkFigures(Network network) {
    this.network = network;
    for (int tier = 1; tier <= network.tiers().count(); tier++) {
      tiers.add(measure(tier));
    }
  }

  public static NetworkFigures of(Network network) {
    return network.derived(NetworkFigures.class, NetworkFigures::new);
  }

  private Tier measure(int tier) {
    Load whole = new Load();
    for (String device : network.tiers().switches(tier)) {
      Load own = new Load();
      for (Cable cable : network.cablesOf(device)) {
        String peer = cable.peerOf(device);
        if (!peer.equals(device)) {
          int way = Integer.compare(network.tiers().of(peer), tier);
          own.add(cable, way);
          whole.add(cable, way);
        }
      }
      own.ratio().ifPresent(ratio -> ratios.put(device, ratio));
    }
    return new Tier(
        tier, network.tiers().switches(tier).size(), whole.down, whole.across / 2, whole.ratio());
  }

  /** Cables to a switch's own tier are a way out only where it has none to a higher one. */
  private static final class Load {
    int down;
    int across;
    int up;
    double gbpsDown;
    double gbpsAcross;
    double gbpsUp;
    boolean someUnknown;

    void add(Cable cable, int way) {
      someUnknown |= cable.gbps() == 0;
      if (way < 0) {
        down++;
        gbpsDown += cable.gbps();
      } else if (way == 0) {
        across++;
        gbpsAcross += cable.gbps();
      } else {
        up++;
        gbpsUp += cable.gbps();
      }
    }

    OptionalDouble ratio() {
      if (down == 0 || up + across == 0) {
        return OptionalDouble.empty();
      }
      return OptionalDouble.of(
          someUnknown
              ? (double) down / (up > 0 ? up : across)
              : gbpsDown / (up > 0 ? gbpsUp : gbpsAcross));
    }
  }

  /** From the leaves up. */
  public List<Tier> tiers() {
    return Collections.unmodifiableList(tiers);
  }

  /** By speed, or by count where a speed is not known. Empty for a switch at the top. */
  public OptionalDouble oversubscription(String device) {
    Double ratio = ratios.get(device);
    return ratio == null ? OptionalDouble.empty() : OptionalDouble.of(ratio);
  }

  /** Those that have a way out, in natural order. */
  public List<Oversubscribed> leaves() {
    return network.tiers().switches(1).stream()
        .filter(ratios::containsKey)
        .map(leaf -> new Oversubscribed(leaf, Objects.requireNonNull(ratios.get(leaf))))
        .toList();
  }

  public Optional<Oversubscribed> worstLeaf() {
    return leaves().stream().max(Comparator.comparingDouble(Oversubscribed::ratio));
  }

  /**
   * Cables of other networks take ports too. Empty unless the switch's number of ports is known.
   */
  public OptionalInt freePorts(String device) {
    int ports = network.device(device).ports();
    return ports == 0
        ? OptionalInt.empty()
        : OptionalInt.of(Math.max(0, ports - network.cabling().frontPortsInUse(device).size()));
  }

  /** Empty unless the number of ports of every switch is known. */
  public OptionalInt freePorts() {
    List<OptionalInt> each = network.switches().stream().map(this::freePorts).toList();
    return each.stream().allMatch(OptionalInt::isPresent)
        ? OptionalInt.of(each.stream().mapToInt(OptionalInt::orElseThrow).sum())
        : OptionalInt.empty();
  }

  /** The speeds that are known, fastest first. */
  public List<Double> speeds() {
    return network.cables().stream()
        .map(Cable::gbps)
        .distinct()
        .filter(gbps -> gbps > 0)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  /** In cables: the shortest path between the two hosts that are furthest apart. */
  public int longestPath() {
    return network.derived(LongestPath.class, LongestPath::of).cables();
  }

  /** Such as "1 : 1" or "1.03 : 1". */
  public static String ratioLabel(double ratio) {
    return (ratio < 0.005 ? "0" : CableCells.written(Math.round(ratio * 100) / 100.0)) + " : 1";
  }
}
