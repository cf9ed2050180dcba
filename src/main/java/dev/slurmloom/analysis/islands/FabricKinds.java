package dev.slurmloom.analysis.islands;

import dev.slurmloom.hostlist.HostName;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The kinds of fabric, and a guess at one from switch names. */
public final class FabricKinds {
  private record Hint(String kind, Pattern word) {
    Hint(String kind, String words) {
      this(kind, Pattern.compile("(?<![a-z])(?:sw)?(?:" + words + ")"));
    }
  }

  private static final List<Hint> HINTS =
      List.of(
          new Hint("InfiniBand", "ib(?!m|ex|is)|infiniband|[qfehnx]dr"),
          new Hint("Ethernet", "eth|gbe|gige|roce|ge(?![a-z])"),
          new Hint("Omni-Path", "opa(?!l|q)|omni|hfi"),
          new Hint("Slingshot", "sling|hsn|cxi"),
          new Hint("NVLink", "nvl|nvswitch"));

  private FabricKinds() {}

  /** The kinds to offer; any other text is allowed too. */
  public static List<String> known() {
    return HINTS.stream().map(Hint::kind).toList();
  }

  /** The kind that most of the names hint at, or empty. */
  static String suggest(List<String> switchNames) {
    Map<String, Integer> stems = new HashMap<>();
    switchNames.forEach(
        name -> stems.merge(HostName.of(name).prefix().toLowerCase(Locale.ROOT), 1, Integer::sum));
    String best = "";
    int most = 0;
    for (Hint hint : HINTS) {
      int votes =
          stems.entrySet().stream()
              .filter(stem -> hint.word().matcher(stem.getKey()).find())
              .mapToInt(Map.Entry::getValue)
              .sum();
      if (votes > most) {
        best = hint.kind();
        most = votes;
      }
    }
    return best;
  }
}
