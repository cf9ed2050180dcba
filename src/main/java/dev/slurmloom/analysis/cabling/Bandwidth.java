package dev.slurmloom.analysis.cabling;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import java.util.function.ToDoubleFunction;

/**
 * What some cables carry.
 *
 * @param inCables whether a speed is not known, so that the amount counts cables and not Gb/s
 */
public record Bandwidth(double amount, boolean inCables) {
  /** What one cable of a network counts for. */
  static ToDoubleFunction<Cable> weightIn(Network network) {
    return countsCables(network) ? _ -> 1 : Cable::gbps;
  }

  static boolean countsCables(Network network) {
    return network.derived(Speeds.class, Speeds::of).someUnknown;
  }

  static Bandwidth in(Network network, double amount) {
    return new Bandwidth(amount, countsCables(network));
  }

  private record Speeds(boolean someUnknown) {
    static Speeds of(Network network) {
      return new Speeds(network.cables().stream().anyMatch(cable -> cable.gbps() == 0));
    }
  }

  /** Such as "12.8 Tb/s", "400 Gb/s" or "32 cables". */
  @Override
  public String toString() {
    if (inCables) {
      return Words.count(Math.round(amount), "cable");
    }
    return amount >= 1000
        ? CableCells.written(Math.round(amount / 100) / 10.0) + " Tb/s"
        : (amount == 0 ? "0" : CableCells.written(Math.round(amount * 1000) / 1000.0)) + " Gb/s";
  }
}
