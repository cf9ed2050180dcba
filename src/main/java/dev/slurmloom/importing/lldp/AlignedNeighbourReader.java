package dev.slurmloom.importing.lldp;

import dev.slurmloom.importing.dump.OutputLines.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the tables of neighbours of Junos, Dell's OS10 and SONiC. A cell may be empty or hold
 * blanks, so a word belongs to the heading that it stands under.
 */
final class AlignedNeighbourReader {
  private enum Field {
    LOCAL("Local Interface|Loc PortID|LocalPort"),
    NAME("System Name|Rem Host Name|RemoteDevice"),
    CHASSIS("(?:Rem )?Chassis Id"),
    PORT("Port info|Rem Port Id|RemotePortID"),
    DESCRIPTION("RemotePortDescr"),
    CAPABILITY("Capability"),
    PARENT("Parent Interface");

    private final String headings;

    Field(String headings) {
      this.headings = headings;
    }
  }

  static final Pattern HEADING =
      Pattern.compile(
          "(?:%s)(?: ++(?:%s)){3,4}"
              .formatted(
                  Field.LOCAL.headings,
                  String.join(
                      "|", Arrays.stream(Field.values()).map(field -> field.headings).toList())));

  private static final Pattern WORD = Pattern.compile("\\S++");
  private static final Pattern FILLER =
      Pattern.compile("[- ]*+|[\\w.()-]++[#>].*|\\{\\w++(?::\\d)?}|Total entries displayed:.*");

  private AlignedNeighbourReader() {}

  static List<Neighbour> read(List<Line> lines) {
    List<Neighbour> found = new ArrayList<>();
    NavigableMap<Integer, Field> columns = new TreeMap<>();
    for (Line line : lines) {
      if (HEADING.matcher(line.text()).matches()) {
        columns.clear();
        for (Field field : Field.values()) {
          Pattern.compile(field.headings)
              .matcher(line.text())
              .results()
              .forEach(heading -> columns.put(heading.start(), field));
        }
      } else if (!columns.isEmpty() && !FILLER.matcher(line.text()).matches()) {
        found.add(neighbour(line, columns));
      }
    }
    return found;
  }

  private static Neighbour neighbour(Line line, NavigableMap<Integer, Field> columns) {
    Map<Field, String> cells = new HashMap<>();
    for (Matcher word = WORD.matcher(line.text()); word.find(); ) {
      cells.merge(
          Objects.requireNonNull(columns.floorEntry(word.start())).getValue(),
          word.group(),
          (start, more) -> start + " " + more);
    }
    String local = cells.getOrDefault(Field.LOCAL, "");
    String name = cells.getOrDefault(Field.NAME, "");
    if (!local.matches("\\S*\\d") || !cells.containsKey(Field.PORT)) {
      throw line.unreadable("a port and the neighbour's port, each under its heading");
    }
    Neighbour neighbour = new Neighbour(local, line.span());
    // Several switches could share what is left of a name that is cut short.
    neighbour.name = name.endsWith("...") ? "" : name;
    neighbour.chassis = cells.getOrDefault(Field.CHASSIS, "");
    neighbour.portId = cells.getOrDefault(Field.PORT, "");
    neighbour.portDescription = cells.getOrDefault(Field.DESCRIPTION, "");
    neighbour.forwards = cells.getOrDefault(Field.CAPABILITY, "").matches(".*[BR].*");
    return neighbour;
  }
}
