package dev.slurmloom.importing.sheet;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.cables.DeviceSpellings;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.DeviceKindGuess;
import dev.slurmloom.network.tree.UniqueSwitchNames;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which devices the rows of a list mean, and hands them over with their cables. */
final class ListedDevices {
  private static final Pattern HOST_HEADING = Pattern.compile("(?:host|server)(?:name)?");
  private static final Pattern SWITCH_HEADING = Pattern.compile(".*(?:switch|leaf|spine).*");

  private record Plug(String device, String port) {}

  private final List<CableRow> rows;
  private final FoundCables found;

  ListedDevices(List<CableRow> rows, FoundCables found) {
    this.rows = new ArrayList<>(rows);
    this.found = found;
    nameByPlace();
    UnaryOperator<String> spelling =
        DeviceSpellings.of(
            this.rows.stream()
                .filter(row -> !row.isOwn())
                .flatMap(ListedDevices::ends)
                .map(CableRow.End::device)
                .toList(),
            found.options().keepDomain(),
            found.hosts());
    rename(end -> end.named(spelling.apply(end.device())));
  }

  private static Stream<CableRow.End> ends(CableRow row) {
    return Stream.of(row.a(), row.b());
  }

  private void rename(UnaryOperator<CableRow.End> change) {
    rows.replaceAll(
        row -> row.isOwn() ? row : row.withEnds(change.apply(row.a()), change.apply(row.b())));
  }

  /** Where every rack has a Server 1, with the same ports, a device is known by its place. */
  private void nameByPlace() {
    Map<Plug, CableRow.End> first = new HashMap<>();
    Map<String, Set<String>> twice = new TreeMap<>(NaturalOrder::compare);
    Map<String, Set<String>> ports = new HashMap<>();
    rows.stream()
        .filter(row -> !row.isOwn())
        .flatMap(ListedDevices::ends)
        .filter(end -> !end.rack().isEmpty() && !end.port().isEmpty())
        .forEach(
            end -> {
              ports.computeIfAbsent(end.device(), _ -> new HashSet<>()).add(end.port());
              if (!first
                  .computeIfAbsent(new Plug(end.device(), end.port()), _ -> end)
                  .rack()
                  .equals(end.rack())) {
                twice.computeIfAbsent(end.device(), _ -> new HashSet<>()).add(end.port());
              }
            });
    // One such port among many is a slip.
    twice
        .entrySet()
        .removeIf(
            each ->
                2 * each.getValue().size() <= ports.getOrDefault(each.getKey(), Set.of()).size());
    // So is the only such device of its list.
    Map<String, String> files = new HashMap<>();
    rows.forEach(
        row -> ends(row).forEach(end -> files.putIfAbsent(end.device(), row.where().file())));
    Map<String, Long> inFile =
        twice.keySet().stream()
            .collect(
                Collectors.groupingBy(
                    device -> files.getOrDefault(device, ""), Collectors.counting()));
    twice.keySet().removeIf(device -> inFile.getOrDefault(files.get(device), 0L) < 2);
    if (!twice.isEmpty()) {
      rename(
          end ->
              twice.containsKey(end.device()) && !end.rack().isEmpty()
                  ? end.named(
                      UniqueSwitchNames.clean(
                          end.rack() + "-" + (end.unit() > 0 ? "U" + end.unit() : end.device())))
                  : end);
      found.note(
          "Several racks have a device of one name, so these are named for their rack and unit: "
              + Words.some(twice.keySet())
              + ".");
    }
  }

  void addCables() {
    rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> row.where().file(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(this::addCables);
  }

  /** Takes the rows of one file. */
  private void addCables(List<CableRow> rows) {
    Map<String, List<String>> ports = new HashMap<>();
    Set<String> farEnds = rows.stream().map(row -> row.b().device()).collect(Collectors.toSet());
    rows.stream()
        .flatMap(ListedDevices::ends)
        .forEach(
            end -> ports.computeIfAbsent(end.device(), _ -> new ArrayList<>()).add(end.port()));
    IntSummaryStatistics cables = ports.values().stream().mapToInt(List::size).summaryStatistics();
    Set<String> types =
        rows.stream()
            .flatMap(ListedDevices::ends)
            .map(CableRow.End::type)
            .collect(Collectors.toSet());
    // With Hostname over both ends, switches are under it too, unless all devices are of one sort.
    boolean allAlike =
        cables.getMax() <= 2L * cables.getMin() || (types.size() == 1 && !types.contains(""));
    Map<String, Boolean> numbersAdapters = new HashMap<>();
    for (CableRow row : rows) {
      boolean sameHeading = row.a().deviceHeading().equals(row.b().deviceHeading());
      ends(row).forEach(end -> describe(end, !sameHeading || allAlike));
      CableRow.End a = row.a();
      String port = a.port();
      if (a.portHeading().equals("hcaport")
          && numbersAdapters.computeIfAbsent(
              a.device(),
              device ->
                  !farEnds.contains(device)
                      && countsAdapters(device, ports.getOrDefault(device, List.of())))
          && port.matches("\\d{1,2}")) {
        port = "mlx5_" + (Integer.parseInt(port) - 1);
      }
      String network = row.network().isEmpty() ? CableTable.DEFAULT_NETWORK : row.network();
      if (!row.kind().isEmpty()) {
        found.network(network, row.kind());
      }
      if (row.network().isEmpty() && !row.isOwn()) {
        found.mayHoldManagement(network);
      }
      found.add(
          new Cable(
              network,
              new CableEnd(a.device(), port),
              new CableEnd(row.b().device(), row.b().port()),
              row.gbps(),
              row.metres(),
              row.label(),
              0),
          row.where());
    }
  }

  /** In NVIDIA's sheets, port 1 of a host is mlx5_0. */
  private static boolean countsAdapters(String device, List<String> ports) {
    return ports.stream().allMatch(port -> port.matches("[1-9]|1[0-6]"))
        && DeviceKindGuess.byNames(device, ports).orElse(DeviceKind.HOST) == DeviceKind.HOST;
  }

  private void describe(CableRow.End end, boolean headingTells) {
    if (!end.rack().isEmpty()) {
      found.place(end.device(), end.rack(), end.unit());
    }
    DeviceKind.parse(end.type()).ifPresent(kind -> found.state(end.device(), kind));
    if (SWITCH_HEADING.matcher(end.deviceHeading()).matches()) {
      found.suggest(end.device(), DeviceKind.SWITCH);
    } else if (headingTells && HOST_HEADING.matcher(end.deviceHeading()).matches()) {
      found.suggest(end.device(), DeviceKind.HOST);
    }
  }
}
