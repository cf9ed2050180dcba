package dev.slurmloom.importing.state;

import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.state.NodeState;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the tables that sinfo prints, in any layout, one after another. */
final class SinfoTableReader {
  private static final String CLUSTER = "CLUSTER: ";
  private static final Pattern DATE =
      Pattern.compile("[A-Z][a-z]{2} [A-Z][a-z]{2} [ \\d]\\d \\d\\d:\\d\\d:\\d\\d \\d{4}");
  private static final DateTimeFormatter DATE_FORMAT =
      DateTimeFormatter.ofPattern("MMM d HH:mm:ss yyyy", Locale.ENGLISH);

  private final ListedStates into;
  private final String file;

  /** The line that the file ends in the middle of, or -1. */
  private final int unfinished;

  private final List<Listing.Line> unheaded = new ArrayList<>();
  private @Nullable SinfoLayout layout;
  private @Nullable InputException missingColumn;
  private boolean understood;

  SinfoTableReader(ListedStates into, String file, int unfinished) {
    this.into = into;
    this.file = file;
    this.unfinished = unfinished;
  }

  /** Returns whether the lines hold a table of states. */
  boolean read(List<Listing.Line> lines) {
    // One cluster's listing may be given to a design of another name, such as a copy.
    boolean several =
        lines.stream()
                .map(Listing.Line::text)
                .filter(text -> text.startsWith(CLUSTER))
                .distinct()
                .count()
            > 1;
    boolean wanted = true;
    for (Listing.Line line : lines) {
      String text = line.text().strip();
      if (text.startsWith(CLUSTER)) {
        wanted = !several || into.isOfCluster(text.substring(CLUSTER.length()));
      } else if (DATE.matcher(text).matches()) {
        readDate(text);
      } else if (!readHeader(line) && wanted && !text.startsWith("{:") && !text.startsWith("#")) {
        readRow(line);
      }
    }
    readUnheaded();
    if (!understood && missingColumn != null) {
      throw missingColumn;
    }
    return understood;
  }

  /** The date has no zone, so it counts only where no zone could explain the difference. */
  private void readDate(String text) {
    try {
      Instant stated =
          LocalDateTime.parse(text.substring(4).replace("  ", " "), DATE_FORMAT)
              .toInstant(ZoneOffset.UTC);
      if (stated.plus(Duration.ofDays(1)).isBefore(into.time())) {
        into.madeAt(stated);
      }
    } catch (DateTimeParseException _) {
      into.cutShort(file, "its date cannot be read");
    }
  }

  private boolean readHeader(Listing.Line line) {
    Optional<SinfoLayout> header = SinfoLayout.ofHeader(line.text());
    header.ifPresent(
        found -> {
          layout = found;
          if (found.tellsStates()) {
            understood = true;
          } else {
            missingColumn =
                new InputException(
                    place(line)
                        + ": this table has no column "
                        + (found.has(SinfoField.NODES) ? "STATE" : "NODELIST")
                        + ". Give the output of sinfo -N, or of plain sinfo.");
          }
        });
    return header.isPresent();
  }

  private void readRow(Listing.Line line) {
    if (layout == null) {
      unheaded.add(line);
    } else if (layout.tellsStates() && !take(layout, line)) {
      passOver(line);
    }
  }

  /** Lines above the first header, or above the first row, may be a login's greeting. */
  private void readUnheaded() {
    UnheadedSinfo.layout(unheaded.stream().map(Listing.Line::text).toList(), into::isNode)
        .ifPresent(
            guessed -> {
              boolean begun = false;
              for (Listing.Line line : unheaded) {
                if (take(guessed, line)) {
                  begun = true;
                } else if (begun) {
                  passOver(line);
                }
              }
              understood |= begun;
            });
  }

  private void passOver(Listing.Line line) {
    into.cutShort(
        place(line),
        "\""
            + Words.brief(line.text().strip().replaceAll("\\s+|\\p{Cntrl}", " "))
            + "\" is no whole row");
  }

  private boolean take(SinfoLayout columns, Listing.Line line) {
    // A partition with no nodes has a row with no state and no list.
    if (line.text().stripTrailing().endsWith(" n/a") && line.text().contains(" 0 ")) {
      return true;
    }
    return columns.readings(line.text()).stream().anyMatch(cells -> take(columns, cells, line));
  }

  private boolean take(SinfoLayout columns, List<SinfoLayout.Cell> cells, Listing.Line line) {
    Function<SinfoField, String> text =
        field -> columns.has(field) ? cells.get(columns.indexOf(field)).text() : "";
    SinfoLayout.Cell list = cells.get(columns.indexOf(SinfoField.NODES));
    Optional<PrintedHosts> hosts = PrintedHosts.read(list.text());
    String reason = text.apply(SinfoField.REASON);
    Optional<Set<NodeCondition>> conditions = conditions(columns, cells, reason);
    String count = text.apply(SinfoField.COUNT);
    if (hosts.isEmpty()
        || conditions.isEmpty()
        || !count.matches("\\d{0,9}")
        || !text.apply(SinfoField.TIME).matches("|Unknown|\\S*\\d.*")) {
      return false;
    }
    if (!into.isOfCluster(text.apply(SinfoField.CLUSTER))) {
      return true;
    }
    if (columns.has(SinfoField.PARTITION)
        && text.apply(SinfoField.AVAIL).matches("up|down|drain|inact.*")) {
      into.partition(text.apply(SinfoField.PARTITION), text.apply(SinfoField.AVAIL));
    }
    if (conditions.get().contains(NodeCondition.UNKNOWN)
        && !text.apply(SinfoField.STATE).matches("(?i)unk.*|none|")) {
      into.cutShort(place(line), "the state " + text.apply(SinfoField.STATE) + " is not whole");
    }
    NodeState state = ListedStates.state(conditions.get(), reason);
    List<String> names = hosts.get().names();
    boolean tooFew = !count.isEmpty() && Integer.parseInt(count) > names.size();
    if (hosts.get().cut() || tooFew) {
      into.cutShort(
          place(line),
          count.isEmpty()
              ? "the list of nodes is not whole"
              : "it names "
                  + Words.number(names.size())
                  + " of "
                  + Words.count(Integer.parseInt(count), "node"));
    }
    boolean atEdge =
        list.filled()
            || tooFew
            || (line.number() == unfinished && line.text().endsWith(list.text()));
    if (atEdge && !hosts.get().cut() && !list.text().endsWith("]")) {
      into.addIfWhole(names.getLast(), state, place(line));
      names = names.subList(0, names.size() - 1);
    }
    into.add(names, state, place(line));
    return true;
  }

  private static Optional<Set<NodeCondition>> conditions(
      SinfoLayout columns, List<SinfoLayout.Cell> cells, String reason) {
    if (!columns.has(SinfoField.STATE)) {
      return Optional.of(
          Set.of(reason.equals("none") ? NodeCondition.UNKNOWN : NodeCondition.UNAVAILABLE));
    }
    SinfoLayout.Cell state = cells.get(columns.indexOf(SinfoField.STATE));
    return state.filled() ? StateWords.readStart(state.text()) : StateWords.read(state.text());
  }

  private String place(Listing.Line line) {
    return file + ":" + line.number();
  }
}
