package dev.slurmloom.rules.settings;

import dev.slurmloom.text.Words;
import java.util.List;

/** Phrases that the rules of this package share. */
final class SettingWording {
  private static final int LONGEST_MESSAGE = 300;

  private SettingWording() {}

  /** What follows the message of a mistake that stands in so many places. */
  static String times(int places) {
    return places == 1 ? "" : " (" + Words.count(places, "place") + ")";
  }

  static String quoted(String text) {
    return "\"" + Words.brief(text.replaceAll("\\\\?\\s*\\R\\s*", " ")) + "\"";
  }

  /** The message of a mistake in values. */
  static String of(List<FaultyPair> mistake) {
    String problem = mistake.getFirst().fault().problem().replaceFirst("\\.$", "");
    return (problem.length() > LONGEST_MESSAGE
            ? problem.substring(0, LONGEST_MESSAGE) + "…"
            : problem)
        + times(mistake.size());
  }

  /** A key as a message names it: alone if it starts a line, else with the kind of line. */
  static String named(KeyUse use) {
    return use.known().name() + use.scope().line().map(" on "::concat).orElse("");
  }
}
