package dev.slurmloom.importing.sheet;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.dump.FabricDevice;
import dev.slurmloom.importing.tree.SwitchNames;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.syntax.SpreadsheetTable.Row;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One row of a list of cables, with the names of its devices as they are written. */
record CableRow(
    End a,
    End b,
    String network,
    String kind,
    double gbps,
    double metres,
    String label,
    boolean isOwn,
    Span where) {
  private static final Pattern UNIT = Pattern.compile("(?i)R?U ?(\\d{1,3})[LR]?");
  private static final Pattern NUMBERED_PORT =
      Pattern.compile("(?i)(?:port ?|j)(\\d++(?:/\\d++)*+)");

  /**
   * What a spreadsheet shows for a date of this century in a cell that is formatted as a number.
   */
  private static final Pattern DAY_NUMBER = Pattern.compile("4\\d{4}");

  /** UFM names an adapter by its description, as a dump does. */
  private static final Pattern ADAPTER =
      Pattern.compile("(\\S++) ++(mlx\\d_\\w++|HCA-\\d++|hfi1_\\d++|ibp\\d\\w++)");

  private static final Pattern HOST_LIST = Pattern.compile("\\[\\d++[-,]\\d[-,\\d]*+]");
  private static final Pattern PORT_LIST =
      Pattern.compile("\\d++ ?(?:-|\\.\\.) ?\\d++|.*\\d, ?\\w.*");

  private static final Pattern OTHER_PORT =
      Pattern.compile("(?i)(?:psu|power|outlet|inlet|console|con ?\\d|ttyS\\d).*");
  private static final Pattern OTHER_TYPE =
      Pattern.compile("(?i)power|console|serial|circuit|(?:front|rear) ?port|^pdu$|patch ?panel");

  /**
   * One end.
   *
   * @param type what the list says that the device or its port is
   * @param deviceHeading in lower case, as is {@code portHeading}
   */
  record End(
      String device,
      String port,
      String rack,
      int unit,
      String type,
      String deviceHeading,
      String portHeading) {
    End named(String name) {
      return new End(name, port, rack, unit, type, deviceHeading, portHeading);
    }

    /** With the names that a dump of the same fabric gives. */
    private End undescribed() {
      Matcher adapter = ADAPTER.matcher(device);
      if (adapter.matches() && port.matches("[1-4]?")) {
        String own = adapter.group(2) + (port.matches("1?") ? "" : "/" + port);
        return new End(adapter.group(1), own, rack, unit, "host", deviceHeading, portHeading);
      }
      return SwitchNames.managed(device)
          .map(name -> new End(name, port, rack, unit, "switch", deviceHeading, portHeading))
          .orElse(this);
    }
  }

  /** Empty for a row that is no cable of a network. That is noted, unless the row is empty. */
  static Optional<CableRow> of(Row row, Map<Column, String> headings, FoundCables found) {
    boolean isOwn =
        headings.getOrDefault(CableField.PORT.column(0), "aport").equals("aport")
            && row.headingOf(CableField.DEVICE.column(0)).orElse("").equals("a_device");
    End a = end(row, 0, headings, isOwn);
    End b = end(row, 1, headings, isOwn);
    if (a.device.isEmpty() || b.device.isEmpty()) {
      requireNoLostDevice(row, a, b);
      if (row.places().keySet().stream().anyMatch(column -> !row.cell(column).isEmpty())) {
        found.note(row.span(), "rows without a device at each end are left out");
      }
      return Optional.empty();
    }
    Optional<String> other = isOwn ? Optional.empty() : otherPurpose(row, a, b);
    if (other.isPresent()) {
      found.note(row.span(), other.get());
      return Optional.empty();
    }
    if (!isOwn) {
      requireOneCable(row, a, b, found);
      a = a.undescribed();
      b = b.undescribed();
    }
    if (cell(row, CableField.STATUS, 0).matches("(?i)planned|decommission.*")) {
      found.note(
          row.span(), "cables that are planned or being removed are taken in like the others");
    }
    String protocol = cell(row, CableField.PROTOCOL, 0).toLowerCase(Locale.ROOT);
    String kind =
        protocol.matches("ib|infiniband")
            ? "InfiniBand"
            : protocol.matches("eth.*|roce.*") ? "Ethernet" : "";
    return Optional.of(
        new CableRow(
            a,
            b,
            cell(row, CableField.NETWORK, 0).isEmpty()
                ? protocol
                : cell(row, CableField.NETWORK, 0),
            kind,
            number(row, found, "speeds", () -> gbps(row, headings)),
            number(row, found, "lengths", () -> metres(row, headings)),
            cell(row, CableField.LABEL, 0),
            isOwn,
            row.span()));
  }

  CableRow withEnds(End newA, End newB) {
    return new CableRow(newA, newB, network, kind, gbps, metres, label, isOwn, where);
  }

  private static String cell(Row row, CableField field, int end) {
    return CsvText.text(row.cell(field.column(end)));
  }

  private static End end(Row row, int end, Map<Column, String> headings, boolean isOwn) {
    String device = cell(row, CableField.DEVICE, end);
    String port = cell(row, CableField.PORT, end);
    try {
      // Refuses a port that a spreadsheet has made a date, before a slot is put in front.
      CableCells.port(port);
    } catch (CableCells.BadCell e) {
      throw new InputException(row.span(), String.valueOf(e.getMessage()));
    }
    if (!isOwn) {
      if (DAY_NUMBER.matcher(port).matches()) {
        throw new InputException(
            row.span(),
            port
                + " is a date's number, not a port. Format the column as text, and type the port"
                + " again");
      }
      if (port.length() > 3 && device.endsWith(" " + port)) {
        device = device.substring(0, device.length() - port.length()).strip();
      }
      Matcher numbered = NUMBERED_PORT.matcher(port);
      port = numbered.matches() ? numbered.group(1) : port;
    }
    String slot = cell(row, CableField.SLOT, end);
    String place = cell(row, CableField.PLACE, end);
    String unit = cell(row, CableField.UNIT, end);
    return new End(
        device,
        slot.isEmpty() || port.isEmpty() ? slot + port : slot + "/" + port,
        place.isEmpty() || UNIT.matcher(place).matches() ? cell(row, CableField.RACK, end) : place,
        Stream.of(unit, "U" + unit, cell(row, CableField.LOCATION, end), place)
            .map(UNIT::matcher)
            .filter(Matcher::matches)
            .mapToInt(match -> Integer.parseInt(match.group(1)))
            .findFirst()
            .orElse(0),
        cell(row, CableField.TYPE, end),
        headings.getOrDefault(CableField.DEVICE.column(end), ""),
        headings.getOrDefault(CableField.PORT.column(end), ""));
  }

  /** A cell that is merged over several rows is saved in the first alone. */
  private static void requireNoLostDevice(Row row, End a, End b) {
    for (int end = 0; end < 2; end++) {
      Column column = CableField.DEVICE.column(end);
      boolean blank =
          row.cells().at(Objects.requireNonNull(row.places().get(column)).getFirst()).isEmpty();
      if (blank && !(end == 0 ? a : b).port.isEmpty() && !(end == 0 ? b : a).device.isEmpty()) {
        throw new InputException(
            row.span(),
            "the row has a port, but no device under %s. Name it in every row; merged cells do not"
                .formatted(Words.quoted(row.headingOf(column).orElseThrow())));
      }
    }
  }

  private static void requireOneCable(Row row, End a, End b, FoundCables found) {
    for (End end : List.of(a, b)) {
      if (HOST_LIST.matcher(end.device).find()) {
        throw new InputException(
            row.span(),
            Words.quoted(end.device)
                + " is several devices. A list of cables needs a row for each cable");
      }
      if (PORT_LIST.matcher(end.port).matches()) {
        found.note(row.span(), "what looks like several ports is taken for one, with one cable");
      }
    }
  }

  private static Optional<String> otherPurpose(Row row, End a, End b) {
    if (Stream.of(a, b).anyMatch(end -> end.device.contains(FabricDevice.INSIDE_SWITCH))) {
      return Optional.of("aggregation nodes are inside their switches, and are left out");
    }
    Matcher type = OTHER_TYPE.matcher("");
    for (String said : List.of(a.type, b.type, cell(row, CableField.PURPOSE, 0))) {
      if (type.reset(said).find()) {
        return Optional.of(
            type.group().matches("(?i)front.*|rear.*|patch.*")
                ? "cables to patch panels are left out, as the list does not say where they lead"
                : "power, console and circuit cables are left out");
      }
    }
    return Optional.of("power, console and circuit cables are left out")
        .filter(_ -> Stream.of(a.port, b.port).anyMatch(OTHER_PORT.asMatchPredicate()));
  }

  /** UFM gives Mb/s, such as 200000, without saying so. */
  private static double gbps(Row row, Map<Column, String> headings) {
    String speed = cell(row, CableField.GBPS, 0);
    String heading = headings.getOrDefault(CableField.GBPS.column(0), "");
    boolean inMegabits =
        heading.endsWith("mbps")
            ? speed.matches("\\d++")
            : !heading.contains("gb") && speed.matches("\\d+000|2500");
    return CableCells.gbps(inMegabits ? speed + "M" : speed);
  }

  private static double metres(Row row, Map<Column, String> headings) {
    String length =
        cell(row, CableField.LENGTH, 0)
            .replaceFirst("(?i)centimet(?:er|re)s?$", "cm")
            .replaceFirst("(?i)met(?:er|re)s?$", "m")
            .replaceFirst("(?i)feet$", "ft");
    if (length.isEmpty() || Character.isLetter(length.charAt(length.length() - 1))) {
      return CableCells.metres(length);
    }
    return CableCells.metres(
        length
            + (headings.getOrDefault(CableField.LENGTH.column(0), "").matches(".*f(?:ee)?t")
                ? "ft"
                : cell(row, CableField.LENGTH_UNIT, 0)));
  }

  /** The cable is there, whatever the list says of its speed. */
  private static double number(Row row, FoundCables found, String what, DoubleSupplier read) {
    try {
      return read.getAsDouble();
    } catch (CableCells.BadCell _) {
      found.note(row.span(), what + " that cannot be read are left empty");
      return 0;
    }
  }
}
