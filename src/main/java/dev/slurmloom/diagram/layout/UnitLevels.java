package dev.slurmloom.diagram.layout;

import java.util.ArrayDeque;
import java.util.Deque;

/** The layer of each part: 0 with no children, else one above its highest child. */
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
        int part = path.element();
        if (nextChild[part] == children[part].length) {
          done[path.pop()] = true;
          continue;
        }
        int child = children[part][nextChild[part]];
        if (!seen[child]) {
          seen[child] = true;
          path.push(child);
          continue;
        }
        if (done[child]) {
          levels[part] = Math.min(HIGHEST, Math.max(levels[part], levels[child] + 1));
        }
        nextChild[part]++;
      }
    }
    return levels;
  }
}
