package dev.slurmloom.syntax;

import java.util.regex.Pattern;

/** The ways in which people say in a cell that there is nothing: a dash, N/A, TBD and the like. */
final class EmptyCells {
  private static final Pattern NOTHING =
      Pattern.compile(
          "(?i):?[-–—?]++:?|[(<]?(#?n/[ac]|n\\.?a\\.?|n\\.c\\.?|none|null|nil|nan|tb[acd]|unknown"
              + "|empty|blank|unused|(un|dis)connected|no (parent|uplink|spine|switch)"
              + "|not (applicable|available|cabled|connected|set|used))[)>]?");

  /** Spares most cells the pattern, which would take half the time of reading a long table. */
  private static final String STARTS_OF_NOTHING = ":-–—?(<#bdentuBDENTU";

  private EmptyCells() {}

  static boolean isNothing(String cell) {
    return cell.isEmpty()
        || (STARTS_OF_NOTHING.indexOf(cell.charAt(0)) >= 0
            && !Character.isDigit(cell.charAt(cell.length() - 1))
            && NOTHING.matcher(cell).matches());
  }
}
