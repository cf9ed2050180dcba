package dev.slurmloom.network;

import dev.slurmloom.text.Words;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Speeds, lengths, counts and ports, as people type them into a table. */
public final class CableCells {
  private static final String NUMBER = "(\\d{1,9}(?:[.,]\\d{1,6})?)";
  private static final Pattern SPEED =
      Pattern.compile("(?i)" + NUMBER + " ?(?:([MGT])(?:bE?|bps|b/s|bit/s|bit|E)?)?");
  private static final Pattern LENGTH = Pattern.compile("(?i)" + NUMBER + " ?(m|cm|ft)?");
  private static final Pattern WHOLE = Pattern.compile("(?i)R?U? ?(\\d{1,6})(?:[.,]0+)? ?U?");
  private static final Map<String, Double> GENERATIONS =
      Map.of(
          "SDR", 10.0, "DDR", 20.0, "QDR", 40.0, "FDR10", 40.0, "FDR", 56.0, "EDR", 100.0, "HDR",
          200.0, "NDR", 400.0, "XDR", 800.0);

  /** Half of a port: HDR100 or NDR200. */
  private static final Map<String, Double> SPLIT = Map.of("HDR100", 100.0, "NDR200", 200.0);

  /** As spreadsheets write it in the languages of western Europe. */
  private static final String MONTH =
      "(?:janv?|ene|gen|feb|f[eé]vr?|m[aä]r[sz]?|mr[zt]|a[pvb]r|ma[yigj]|mei|jui?n|giu|jui?l|lug|aug"
          + "|ago|août|sep|set|o[cktu]t|nov|d[eéi][cz])(?:uary|ruary|ch|il|e|y|ust|t|tember|ober"
          + "|ember)?\\.?";

  private static final Pattern DATE =
      Pattern.compile(
          "(?iu)\\d{1,2}[-./ ]{1,2}%1$s(?:[-./ ]\\d{2,4})?|%1$s[-./ ]\\d{1,4}(?:, \\d{4})?"
                  .formatted(MONTH)
              + "|(?:\\d{1,2}[-./]\\d{1,2}[-./](?:19|20)\\d\\d"
              + "|(?:19|20)\\d\\d[-./]\\d{1,2}[-./]\\d{1,2})(?:[ T][\\d:]++(?: [AP]M)?)?"
              + "|.*\\d[月월] ?\\d++[日일]");

  /** A cell that does not hold what its column is for. */
  public static final class BadCell extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadCell(String cell, String cause) {
      super(Words.quoted(cell) + " " + cause);
    }
  }

  private CableCells() {}

  /** Reads 400, 400G, 25 Gb/s or NDR; 0 for an empty cell. */
  public static double gbps(String cell) {
    Matcher speed = SPEED.matcher(cell);
    if (speed.matches()) {
      double number = number(speed.group(1));
      return switch (lower(speed.group(2))) {
        case "m" -> number / 1000;
        case "t" -> number * 1000;
        default -> number;
      };
    }
    String generation = cell.toUpperCase(Locale.ROOT);
    Double named = GENERATIONS.getOrDefault(generation, SPLIT.get(generation));
    if (named == null && !cell.isEmpty()) {
      throw new BadCell(cell, "is not a speed, such as 400, 400G or NDR");
    }
    return named == null ? 0 : named;
  }

  /** Reads 3, 1,5 m or 50cm; 0 for an empty cell. */
  public static double metres(String cell) {
    if (cell.isEmpty()) {
      return 0;
    }
    Matcher length = LENGTH.matcher(cell);
    if (!length.matches()) {
      throw new BadCell(cell, "is not a length, such as 3 or 1.5 m");
    }
    double number = number(length.group(1));
    return switch (lower(length.group(2))) {
      case "cm" -> number / 100;
      case "ft" -> Math.round(number * 30.48) / 100.0;
      default -> number;
    };
  }

  /** Reads 42, U42 or 2U; 0 for an empty cell. */
  public static int wholeNumber(String cell) {
    Matcher whole = WHOLE.matcher(cell);
    if (!cell.isEmpty() && !whole.matches()) {
      throw new BadCell(cell, "is not a whole number");
    }
    return cell.isEmpty() ? 0 : Integer.parseInt(whole.group(1));
  }

  /** Refuses a port such as 1/3 that a spreadsheet has turned into a date. */
  public static String port(String cell) {
    if (cell.length() > 3 && cell.indexOf('_') < 0 && DATE.matcher(cell).matches()) {
      throw new BadCell(
          cell,
          "is a date, not a port. A spreadsheet does that to a port such as 1/3: format the column"
              + " as text, and type the port again");
    }
    return cell;
  }

  /** As a cell holds it: 400 or 2.5, and nothing for 0. */
  public static String written(double number) {
    if (number == Math.rint(number)) {
      return number == 0 ? "" : Long.toString((long) number);
    }
    return BigDecimal.valueOf(number).toPlainString();
  }

  /** Such as 400G; empty if it is not known. */
  public static String speedLabel(double gbps) {
    return gbps == 0 ? "" : written(gbps) + "G";
  }

  /** Such as 1.5 m; empty if it is not known. */
  public static String lengthLabel(double metres) {
    return metres == 0 ? "" : written(metres) + " m";
  }

  private static double number(String digits) {
    return Double.parseDouble(digits.replace(',', '.'));
  }

  private static String lower(@Nullable String unit) {
    return unit == null ? "" : unit.toLowerCase(Locale.ROOT);
  }
}
