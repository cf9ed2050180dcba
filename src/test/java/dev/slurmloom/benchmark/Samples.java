package dev.slurmloom.benchmark;

import java.util.ArrayList;
import java.util.List;

/** Times that were measured, in milliseconds. */
final class Samples {
  private final List<Double> millis = new ArrayList<>();

  void add(long nanos) {
    millis.add(nanos / 1e6);
  }

  int size() {
    return millis.size();
  }

  /** By nearest rank. */
  double percentile(int percent) {
    return millis.stream().sorted().toList().get(Math.ceilDiv(percent * millis.size(), 100) - 1);
  }
}
