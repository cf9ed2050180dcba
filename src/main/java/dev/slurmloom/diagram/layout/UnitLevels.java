package dev.slurmloom.diagram.layout;

import java.util.ArrayDeque;
import java.util.Deque;

/** The level of each unit: 0 with no children, else one above its highest child. */
final class UnitLevels {
  /** Higher levels share a layer, which bounds every recursion over groups. */
  private static final int HIGHEST = 32;

  private UnitLevels() {}

  /** A link that closes a cycle does not count. */
  static int[] of(int[][] children) {
    int[] levels = new int[children.length];
    int[] nextChild = new int[children.length];
    boolean[] seen = new boolean[children.length];
    boolean[] done = new boolean[children.length];
    Deque<Integer> path = new ArrayDeque<>();
    // Files list upper switches last, so starting there puts them on top of a cycle.
    for (int start = children.length - 1; start >= 0; start--) {
      if (!seen[start]) {
        seen[start] = true;
        path.push(start);
      }
      while (!path.isEmpty()) {
        int unit = path.element();
        if (nextChild[unit] == children[unit].length) {
          done[path.pop()] = true;
          continue;
        }
        int child = children[unit][nextChild[unit]];
        if (!seen[child]) {
          seen[child] = true;
          path.push(child);
          continue;
        }
        if (done[child]) {
          levels[unit] = Math.min(HIGHEST, Math.max(levels[unit], levels[child] + 1));
        }
        nextChild[unit]++;
      }
    }
    return levels;
  }
}
