package dev.slurmloom.importing.plan;

/**
 * Where a plan comes from. That decides whether its switch names are the admin's, and whether a
 * link that it lacks is really absent.
 */
public enum PlanSource {
  /** It shows every cable of its switches, under names that need not be the admin's. */
  DUMP,
  /** It has the admin's names, and may leave out any node or parent. */
  TABLE,
  /** It has the admin's names and every link of the switches that it lists. */
  LISTING
}
