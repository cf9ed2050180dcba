package dev.slurmloom.conformance;

import java.util.random.RandomGenerator;

/** Seeded choices for the generators of clusters and jobs. */
record Dice(RandomGenerator random) {
  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  int number(int... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** One of the choices once in so many times, and else nothing. */
  String maybe(int oneIn, String... choices) {
    return oneIn(oneIn) ? pick(choices) : "";
  }
}
