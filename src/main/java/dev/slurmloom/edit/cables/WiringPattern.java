package dev.slurmloom.edit.cables;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Which devices of a lower group are cabled to which of an upper one. */
public sealed interface WiringPattern {
  /** Hands over the two devices of each cable. */
  void pairs(List<String> lower, List<String> upper, BiConsumer<String, String> cable);

  /** How many cables that makes. */
  long count(int lower, int upper);

  /** Every lower device to every upper one, with so many cables. */
  record EachToEach(int cables) implements WiringPattern {
    @Override
    public void pairs(List<String> lower, List<String> upper, BiConsumer<String, String> cable) {
      for (String from : lower) {
        for (String to : upper) {
          IntStream.range(0, cables).forEach(_ -> cable.accept(from, to));
        }
      }
    }

    @Override
    public long count(int lower, int upper) {
      return (long) lower * upper * cables;
    }
  }

  /** Hosts in consecutive runs over the leaves, as even as can be, with so many cables each. */
  record Dealt(int cables) implements WiringPattern {
    @Override
    public void pairs(List<String> lower, List<String> upper, BiConsumer<String, String> cable) {
      deal(
          lower,
          upper.size(),
          (host, leaf) ->
              IntStream.range(0, cables).forEach(_ -> cable.accept(host, upper.get(leaf))));
    }

    @Override
    public long count(int lower, int upper) {
      return (long) lower * cables;
    }
  }

  /**
   * The leaves in sets with one for each rail, and the hosts dealt over the sets. A host's first
   * adapter goes to the first leaf of its set, and so on.
   */
  record ByRail(int rails) implements WiringPattern {
    @Override
    public void pairs(List<String> lower, List<String> upper, BiConsumer<String, String> cable) {
      if (upper.size() % rails != 0) {
        throw new EditRefused(
            "%s cannot be shared among %s: each rail needs as many."
                .formatted(Words.count(upper.size(), "switch"), Words.count(rails, "rail")));
      }
      deal(
          lower,
          upper.size() / rails,
          (host, set) ->
              upper
                  .subList(set * rails, (set + 1) * rails)
                  .forEach(leaf -> cable.accept(host, leaf)));
    }

    @Override
    public long count(int lower, int upper) {
      return (long) lower * rails;
    }
  }

  private static void deal(List<String> hosts, int runs, ObjIntConsumer<String> to) {
    int start = 0;
    for (int run = 0; run < runs; run++) {
      int end = start + Math.ceilDiv(hosts.size() - start, runs - run);
      for (String host : hosts.subList(start, end)) {
        to.accept(host, run);
      }
      start = end;
    }
  }
}
