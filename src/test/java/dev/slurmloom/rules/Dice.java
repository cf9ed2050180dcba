package dev.slurmloom.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded choices for random clusters. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    // Neighbouring seeds would otherwise start with nearly the same draw.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** Both ends included. */
  int between(int low, int high) {
    return random.nextInt(low, high + 1);
  }

  boolean percent(int chance) {
    return random.nextInt(100) < chance;
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  <T> List<T> someOf(List<T> items, int chance) {
    return items.stream().filter(_ -> percent(chance)).toList();
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  /** Cuts a list into consecutive runs; the last may be short. */
  <T> List<List<T>> runs(List<T> items, int shortest, int longest) {
    List<List<T>> runs = new ArrayList<>();
    int start = 0;
    while (start < items.size()) {
      int end = Math.min(items.size(), start + between(shortest, longest));
      runs.add(items.subList(start, end));
      start = end;
    }
    return runs;
  }
}
