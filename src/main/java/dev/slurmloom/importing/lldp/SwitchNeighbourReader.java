package dev.slurmloom.importing.lldp;

import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.syntax.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code show lldp neighbors} of Arista's and Cisco's switches. */
final class SwitchNeighbourReader {
  static final Pattern ARISTA =
      Pattern.compile("Port\\s++Neighbor Device ID\\s++Neighbor Port ID\\s++TTL");
  static final Pattern CISCO =
      Pattern.compile("Device ID\\s++Local Intf\\s++Hold-time\\s++Capability\\s++Port ID");
  static final Pattern DETAIL =
      Pattern.compile("Interface (\\S++) detected \\d++ LLDP neighbors?:?");

  /** Two blanks part the columns; one does only where a cell fills its column. */
  private static final List<Pattern> ARISTA_ROWS =
      Stream.of(
              "(\\S++)\\s++(.+?)\\s{2,}+(.+?)\\s++\\d++", "(\\S++)\\s++(\\S++)\\s++(.+?)\\s++\\d++")
          .map(Pattern::compile)
          .toList();

  private static final String CISCO_REST =
      "((?:[A-Za-z][A-Za-z-]*+"
          + " ?)\\d[\\d/.:]*+)\\s++\\d++\\s++(?:([RBTCWPSO](?:,?[RBTCWPSO])*+|N/A)\\s++)?(\\S.*)";

  /** IOS cuts a name at twenty characters, and then leaves no blank after it. */
  private static final List<Pattern> CISCO_ROWS =
      Stream.of("()" + CISCO_REST, "(.+?)\\s++" + CISCO_REST, "(.{20})" + CISCO_REST)
          .map(Pattern::compile)
          .toList();

  private static final Pattern TOTAL = Pattern.compile("Total entries displayed: (\\d{1,9})");
  private static final Pattern FILLER = Pattern.compile("[- ]*+|[\\w.()-]++[#>].*");
  private static final int LONGEST_ROW = 300;

  private SwitchNeighbourReader() {}

  static List<Neighbour> arista(List<Line> lines) {
    List<Neighbour> found = new ArrayList<>();
    for (Line line : rows(lines, ARISTA)) {
      Matcher row =
          match(ARISTA_ROWS, line)
              .orElseThrow(() -> line.unreadable("a port, a neighbour, its port and a TTL"));
      Neighbour neighbour = new Neighbour(row.group(1), line.span());
      neighbour.name = row.group(2);
      neighbour.portId = row.group(3);
      found.add(neighbour);
    }
    return found;
  }

  static List<Neighbour> cisco(List<Line> lines) {
    List<Neighbour> found = new ArrayList<>();
    Line wrapped = null;
    for (Line line : rows(lines, CISCO)) {
      Matcher total = TOTAL.matcher(line.text());
      if (total.matches()) {
        if (Integer.parseInt(total.group(1)) != found.size()) {
          throw new InputException(
              line.span(),
              "the switch counts %s neighbours, but %d could be read"
                  .formatted(total.group(1), found.size()));
        }
        return found;
      }
      Matcher row =
          match(wrapped == null ? CISCO_ROWS.subList(1, 3) : CISCO_ROWS.subList(0, 1), line)
              .orElse(null);
      if (row != null) {
        Neighbour neighbour = new Neighbour(row.group(2).replace(" ", ""), line.span());
        neighbour.name = wrapped == null ? row.group(1) : wrapped.text();
        neighbour.forwards = row.group(3) != null && row.group(3).matches(".*[BR].*");
        neighbour.portId = row.group(4);
        found.add(neighbour);
        wrapped = null;
      } else if (wrapped == null) {
        wrapped = line;
      } else {
        break;
      }
    }
    if (wrapped != null) {
      throw wrapped.unreadable("a neighbour, a port, a hold time and the neighbour's port");
    }
    return found;
  }

  private static List<Line> rows(List<Line> lines, Pattern heading) {
    return lines.stream()
        .dropWhile(line -> !heading.matcher(line.text()).matches())
        .filter(
            line ->
                !heading.matcher(line.text()).matches() && !FILLER.matcher(line.text()).matches())
        .toList();
  }

  private static Optional<Matcher> match(List<Pattern> forms, Line line) {
    return forms.stream()
        .filter(_ -> line.text().length() <= LONGEST_ROW)
        .map(form -> form.matcher(line.text()))
        .filter(Matcher::matches)
        .findFirst();
  }

  /** Arista's {@code show lldp neighbors detail}. */
  static List<Neighbour> detail(List<Line> lines) {
    List<Neighbour> found = new ArrayList<>();
    String port = "";
    for (Line line : lines) {
      Matcher start = DETAIL.matcher(line.text());
      String[] pair = line.text().split(":", 2);
      if (start.matches()) {
        port = start.group(1);
      } else if (line.text().startsWith("Neighbor ") && !port.isEmpty()) {
        found.add(new Neighbour(port, line.span()));
      } else if (!found.isEmpty() && pair.length == 2) {
        Neighbour last = found.getLast();
        String value = pair[1].strip().replace("\"", "");
        switch (pair[0].strip()) {
          case "- System Name" -> last.name = value;
          case "Chassis ID" -> last.chassis = value;
          // Link aggregation has a Port ID too, further down.
          case "Port ID" -> last.portId = last.portId.isEmpty() ? value : last.portId;
          case "- Port Description" -> last.portDescription = value;
          case "Enabled Capabilities" -> last.forwards = value.matches(".*(?:Bridge|Router).*");
          default -> {}
        }
      }
    }
    return found;
  }
}
