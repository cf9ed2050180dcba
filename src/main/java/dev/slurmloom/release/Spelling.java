package dev.slurmloom.release;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Finds the word that a misspelling was meant to be, by edit distance with swapped neighbours
 * counted as one.
 */
public final class Spelling {
  private static final int MOST_EDITS = 3;
  private static final int LETTERS_PER_EDIT = 4;

  private Spelling() {}

  public static Optional<String> nearest(String misspelt, List<String> candidates) {
    String wanted = misspelt.toLowerCase(Locale.ROOT);
    int limit = Math.clamp(wanted.length() / LETTERS_PER_EDIT, 1, MOST_EDITS);
    Optional<String> best = Optional.empty();
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - wanted.length()) <= limit) {
        int edits = distance(wanted, candidate.toLowerCase(Locale.ROOT));
        if (edits <= limit) {
          best = Optional.of(candidate);
          limit = edits - 1;
        }
      }
    }
    return best.or(() -> onlyCompletion(wanted, candidates));
  }

  /**
   * Catches shortened names, such as TopologyParameters for TopologyParam or Memory for RealMemory.
   */
  private static Optional<String> onlyCompletion(String wanted, List<String> candidates) {
    List<String> related =
        candidates.stream().filter(name -> overlap(wanted, name.toLowerCase(Locale.ROOT))).toList();
    return related.size() == 1 ? Optional.of(related.getFirst()) : Optional.empty();
  }

  private static boolean overlap(String a, String b) {
    String shorter = a.length() < b.length() ? a : b;
    String longer = a.length() < b.length() ? b : a;
    return shorter.length() > LETTERS_PER_EDIT
        && shorter.length() * 2 > longer.length()
        && (longer.startsWith(shorter) || longer.endsWith(shorter));
  }

  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
