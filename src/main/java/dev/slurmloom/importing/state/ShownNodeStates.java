package dev.slurmloom.importing.state;

import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads states and reasons from {@code scontrol show nodes}, in paragraphs or with {@code -o}. */
final class ShownNodeStates {
  private static final String START = "NodeName=";

  /** The word after it shows that the state is whole. */
  private static final Pattern STATE = Pattern.compile("(?:^|\\s)State=(\\S++) ++ThreadsPerCore=");

  private static final Pattern REASON = Pattern.compile("(?:^|\\s)Reason=(.*)");
  private static final Pattern AFTER_REASON =
      Pattern.compile(
          " \\[[^\\s\\[@]*+@[^\\[\\]]*+]| (?:Comment|Extra|InstanceId|ReservationName)=");

  private final ListedStates into;
  private final String file;
  private String name = "";
  private int start;
  private String state = "";
  private String reason = "";

  ShownNodeStates(ListedStates into, String file) {
    this.into = into;
    this.file = file;
  }

  static boolean isIn(List<Listing.Line> lines) {
    return lines.stream().anyMatch(line -> line.text().contains("CPUAlloc="));
  }

  void read(List<Listing.Line> lines) {
    for (Listing.Line line : lines) {
      String text = line.text().strip();
      if (text.startsWith(START)) {
        endRecord();
        name = text.substring(START.length()).split("\\s", 2)[0];
        start = line.number();
      }
      Matcher given = REASON.matcher(text);
      boolean hasReason = text.contains("Reason=") && given.find();
      Matcher stated = STATE.matcher(text).region(0, hasReason ? given.start() : text.length());
      if (text.contains("State=")
          && !text.startsWith("Comment=")
          && !text.startsWith("Extra=")
          && stated.find()) {
        if (name.isEmpty() || !state.isEmpty()) {
          endRecord();
          into.cutShort(file + ":" + line.number(), "the start of this record is missing");
        } else {
          state = stated.group(1);
        }
      }
      if (hasReason && !name.isEmpty() && reason.isEmpty()) {
        reason = AFTER_REASON.split(given.group(1), 2)[0];
      }
    }
    endRecord();
  }

  private void endRecord() {
    if (!name.isEmpty()) {
      String place = file + ":" + start;
      Optional<Set<NodeCondition>> conditions = StateWords.read(state);
      if (conditions.isPresent()) {
        into.add(List.of(name), ListedStates.state(conditions.get(), reason), place);
      } else {
        into.cutShort(place, "the record of " + Words.brief(name) + " has no whole state");
      }
    }
    name = "";
    state = "";
    reason = "";
  }
}
