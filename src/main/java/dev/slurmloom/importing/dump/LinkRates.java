package dev.slurmloom.importing.dump;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Link rates in Gb/s as vendors quote them, so that every format gives the same figure. */
final class LinkRates {
  private static final Map<String, Double> LANE =
      Map.of(
          "SDR", 2.5, "DDR", 5.0, "QDR", 10.0, "FDR10", 10.0, "FDR", 14.0, "EDR", 25.0, "HDR", 50.0,
          "NDR", 100.0, "XDR", 200.0);
  private static final Pattern NAMED = Pattern.compile("\\b(\\d{1,2})x ?([A-Z]DR(?:10)?)\\b");
  private static final Pattern SIGNALLED =
      Pattern.compile("\\b(\\d{1,2})X +(\\d{1,4}(?:\\.\\d+)?) Gbps");

  private LinkRates() {}

  /** Finds {@code 4xEDR}, {@code 4x EDR} or {@code 4X 25.78125 Gbps}; 0 if there is none. */
  static double in(String text) {
    Matcher named = NAMED.matcher(text);
    if (named.find()) {
      return Integer.parseInt(named.group(1)) * LANE.getOrDefault(named.group(2), 0.0);
    }
    Matcher signalled = SIGNALLED.matcher(text);
    if (!signalled.find()) {
      return 0;
    }
    double signal = Double.parseDouble(signalled.group(2));
    double lane =
        LANE.values().stream().filter(rate -> rate <= signal).max(Double::compare).orElse(0.0);
    return Integer.parseInt(signalled.group(1)) * lane;
  }
}
