package dev.slurmloom.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.importing.AsBuilt;
import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.importing.compare.CablingComparison;
import dev.slurmloom.importing.compare.CablingMismatch;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableDifference.Extra;
import dev.slurmloom.network.CableDifference.Missing;
import dev.slurmloom.network.CableDifference.Moved;
import dev.slurmloom.network.CableDifference.Slow;
import dev.slurmloom.network.CableDifference.Swapped;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code diff DESIGN DUMP}. Scripts depend on the JSON's names: only add to them. */
public final class AsBuiltReport {
  private static final int MOST_SLOW_LINES = 20;

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Result(
      int schemaVersion,
      boolean agrees,
      List<String> changes,
      @Nullable List<MismatchEntry> topology,
      @Nullable CablesEntry cables) {}

  record MismatchEntry(String kind, String message, String nodes, List<String> switches) {}

  record CablesEntry(
      List<String> networks,
      int asPlanned,
      List<CableEntry> missing,
      List<CableEntry> extra,
      List<CableEntry> moved,
      List<CableEntry> slow,
      int notCompared,
      List<String> remarks) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record CableEntry(
      String network,
      EndEntry a,
      EndEntry b,
      @Nullable EndEntry from,
      @Nullable EndEntry to,
      @Nullable CableEntry swappedWith,
      @Nullable Double gbps,
      @Nullable Double foundGbps) {}

  record EndEntry(String device, String port, String rack, int unit) {}

  private final AsBuilt built;

  public AsBuiltReport(AsBuilt built) {
    this.built = built;
  }

  public String text() {
    Optional<String> cables =
        built
            .cables()
            .map(
                all ->
                    Terminal.plain(all.summary())
                        + "\n"
                        + Terminal.lines("  ", shortened(all))
                        + (all.remarks().isEmpty()
                            ? ""
                            : "\nRemarks\n" + Terminal.lines("  ", all.remarks())));
    return Stream.of(cables, built.topology().map(CablingText::of))
        .flatMap(Optional::stream)
        .collect(Collectors.joining("\n"));
  }

  public String markdown() {
    StringBuilder out = new StringBuilder();
    built
        .cables()
        .ifPresent(
            all ->
                out.append(Markdown.text(all.summary()))
                    .append("\n\n")
                    .append(Markdown.list("Cables", "-", shortened(all)))
                    .append(Markdown.list("Remarks", "-", all.remarks())));
    built
        .topology()
        .ifPresent(
            tree ->
                out.append(Markdown.text(tree.summary()))
                    .append("\n\n")
                    .append(Markdown.list("Topology", "-", lines(tree).toList())));
    return out.toString().stripTrailing() + "\n";
  }

  public String json() {
    return Json.write(
        new Result(
            1,
            built.agrees(),
            Stream.concat(
                    built.cables().stream()
                        .flatMap(all -> all.differences().stream().map(this::line)),
                    built.topology().stream().flatMap(AsBuiltReport::lines))
                .toList(),
            built
                .topology()
                .map(tree -> tree.mismatches().stream().map(AsBuiltReport::entry).toList())
                .orElse(null),
            built.cables().map(this::entry).orElse(null)));
  }

  private static Stream<String> lines(CablingComparison tree) {
    return tree.mismatches().stream().map(each -> each.kind().label() + ": " + each.message());
  }

  /** A wrong speed in the plan makes every link slow, which must not bury the rest. */
  private List<String> shortened(CableComparison all) {
    List<String> lines = new ArrayList<>();
    int slow = 0;
    for (CableDifference difference : all.differences()) {
      slow += difference instanceof Slow ? 1 : 0;
      if (!(difference instanceof Slow) || slow <= MOST_SLOW_LINES) {
        lines.add(line(difference));
      }
    }
    if (slow > MOST_SLOW_LINES) {
      lines.add(
          Words.count(slow - MOST_SLOW_LINES, "more slow link") + "; --format json lists all");
    }
    return lines;
  }

  private String line(CableDifference difference) {
    return switch (difference) {
      case Missing(Cable cable) -> "Missing: " + both(cable);
      case Extra(Cable cable) -> "Extra: " + both(cable);
      case Moved moved ->
          "Moved: the cable from %s is in %s instead of %s"
              .formatted(where(stays(moved)), where(moved.to()), where(moved.from()));
      case Swapped(Moved one, Moved other) ->
          "Swapped: %s and %s, which should lead to %s and %s"
              .formatted(
                  one.from().device().equals(other.from().device())
                      ? one.from()
                      : where(one.from()),
                  where(other.from()),
                  where(stays(one)),
                  where(stays(other)));
      case Slow(Cable cable, double gbps) ->
          "Slow: %s runs at %s instead of %s"
              .formatted(
                  both(cable), CableCells.speedLabel(gbps), CableCells.speedLabel(cable.gbps()));
    };
  }

  private static CableEnd stays(Moved moved) {
    return moved.cable().awayFrom(moved.from().device());
  }

  private String both(Cable cable) {
    return where(cable.a()) + " to " + where(cable.b());
  }

  private String where(CableEnd end) {
    EndEntry at = entry(end);
    return at.rack.isEmpty()
        ? end.toString()
        : end + " (rack " + at.rack + (at.unit == 0 ? "" : ", unit " + at.unit) + ")";
  }

  private static MismatchEntry entry(CablingMismatch mismatch) {
    return new MismatchEntry(
        mismatch.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
        mismatch.message(),
        Hostlist.fold(mismatch.nodes()),
        mismatch.switches());
  }

  private CablesEntry entry(CableComparison all) {
    CablesEntry entry =
        new CablesEntry(
            all.networks(),
            all.asPlanned(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            all.notCompared().size(),
            all.remarks());
    for (CableDifference difference : all.differences()) {
      switch (difference) {
        case Missing(Cable cable) -> entry.missing.add(entry(cable, null));
        case Extra(Cable cable) -> entry.extra.add(entry(cable, null));
        case Moved moved -> entry.moved.add(movedEntry(moved, null));
        case Swapped(Moved one, Moved other) ->
            entry.moved.add(movedEntry(one, movedEntry(other, null)));
        case Slow(Cable cable, double gbps) -> entry.slow.add(entry(cable, gbps));
      }
    }
    return entry;
  }

  private CableEntry entry(Cable cable, @Nullable Double foundGbps) {
    Double gbps = cable.gbps() == 0 ? null : cable.gbps();
    return new CableEntry(
        cable.network(), entry(cable.a()), entry(cable.b()), null, null, null, gbps, foundGbps);
  }

  private CableEntry movedEntry(Moved moved, @Nullable CableEntry swappedWith) {
    CableEntry own = entry(moved.cable(), null);
    return new CableEntry(
        own.network,
        own.a,
        own.b,
        entry(moved.from()),
        entry(moved.to()),
        swappedWith,
        own.gbps,
        null);
  }

  private EndEntry entry(CableEnd end) {
    Optional<Device> device = built.plan().device(end.device());
    return new EndEntry(
        end.device(),
        end.port(),
        device.map(Device::rack).orElse(""),
        device.map(Device::unit).orElse(0));
  }
}
