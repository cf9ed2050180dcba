package dev.slurmloom.ui.cables;

import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableVerdict;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.text.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which rows the table of cables has. It is worked out in the background.
 *
 * @param devices with these or {@code cables}, only those cables and the devices' are listed
 * @param order without one, the differences come first and then the rows of cables.csv
 */
record CableListing(
    Cabling cabling,
    Optional<DumpComparer.Compared> dump,
    Set<String> devices,
    Set<CableRow.Ends> cables,
    String search,
    Optional<Comparator<CableRow>> order) {
  private static final int MOST_NAMES = 100_000;

  /** As one walks the floor. */
  private static final Comparator<CableRow> BY_PLACE =
      Comparator.comparing((CableRow row) -> row.fromDevice().rack(), NaturalOrder::compare)
          .thenComparingInt(row -> row.fromDevice().unit())
          .thenComparing(CableRow::from);

  /**
   * @param count such as "4 of 16 cables: leaf2"
   * @param hasLabels whether any cable of the design has one
   */
  record Listed(List<CableRow> rows, String count, boolean hasLabels) {}

  Listed list() {
    List<CableRow> rows = rows();
    List<Cable> all = cabling.cables();
    long planned = rows.stream().filter(CableRow::planned).count();
    String count =
        (planned == all.size() ? "" : Words.number(planned) + " of ")
            + Words.count(all.size(), "cable")
            + (devices.isEmpty() ? "" : ": " + NewNames.brief(devices));
    return new Listed(rows, count, all.stream().anyMatch(cable -> !cable.label().isEmpty()));
  }

  private List<CableRow> rows() {
    Optional<CableComparison> comparison =
        dump.filter(compared -> compared.cabling().equals(cabling))
            .map(DumpComparer.Compared::comparison);
    List<CableVerdict> verdicts =
        CableVerdict.of(comparison.map(CableComparison::differences).orElse(List.of()), cabling);
    Set<Cable> differing =
        verdicts.stream()
            .filter(CableVerdict::planned)
            .map(CableVerdict::cable)
            .collect(Collectors.toSet());
    Stream<CableRow> rows =
        Stream.concat(
                verdicts.stream()
                    .filter(verdict -> isInScope(verdict.cable()))
                    .map(
                        verdict ->
                            CableRow.of(
                                cabling,
                                verdict.cable(),
                                verdict.end(),
                                verdict.text(),
                                true,
                                verdict.planned()))
                    .sorted(BY_PLACE),
                cabling.cables().stream()
                    .filter(cable -> isInScope(cable) && !differing.contains(cable))
                    .map(
                        cable ->
                            CableRow.of(
                                cabling,
                                cable,
                                first(cable),
                                comparison.map(known -> inDump(known, cable)).orElse(""),
                                false,
                                true)))
            .filter(terms());
    return order.map(rows::sorted).orElse(rows).toList();
  }

  private static String inDump(CableComparison comparison, Cable cable) {
    return comparison.networks().contains(cable.network())
            && !comparison.notCompared().contains(cable)
        ? "as planned"
        : "not compared";
  }

  private boolean isInScope(Cable cable) {
    return (devices.isEmpty() && cables.isEmpty())
        || devices.contains(cable.a().device())
        || devices.contains(cable.b().device())
        || cables.contains(CableRow.Ends.of(cable));
  }

  /** The device that was asked for comes first. */
  private CableEnd first(Cable cable) {
    String b = cable.b().device();
    return (devices.contains(b) && !devices.contains(cable.a().device()))
            || search.strip().equals(b)
        ? cable.b()
        : cable.a();
  }

  private Predicate<CableRow> terms() {
    return cabling.device(search.strip()).isPresent()
        ? term(search.strip())
        : Arrays.stream(search.strip().split("\\s+"))
            .filter(term -> !term.isEmpty())
            .map(this::term)
            .reduce(_ -> true, Predicate::and);
  }

  /** A device's whole name, or a host list, means just those devices: leaf1 is not leaf10. */
  private Predicate<CableRow> term(String term) {
    Set<String> named = cabling.device(term).isPresent() ? Set.of(term) : listed(term);
    if (!named.isEmpty()) {
      return row -> named.contains(row.from().device()) || named.contains(row.to().device());
    }
    String part = term.toLowerCase(Locale.ROOT);
    List<CableColumn> columns = List.of(CableColumn.values());
    return row ->
        columns.stream().anyMatch(column -> column.of(row).toLowerCase(Locale.ROOT).contains(part));
  }

  private static Set<String> listed(String term) {
    try {
      Hostlist list = Hostlist.parse(term);
      return list.size() < 2 || list.size() > MOST_NAMES ? Set.of() : Set.copyOf(list.names());
    } catch (HostlistException unfinished) {
      return Set.of();
    }
  }
}
