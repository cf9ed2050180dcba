package dev.slurmloom.report;

import dev.slurmloom.importing.AsBuilt;
import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.importing.compare.TopologyComparison;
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
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code diff DESIGN DUMP} prints: cable by cable, and the topology against the dump. */
public final class AsBuiltReport {
  private static final int MOST_SLOW_LINES = 20;

  private final AsBuilt built;

  public AsBuiltReport(AsBuilt built) {
    this.built = built;
  }

  public String text() {
    return Stream.of(built.cables().map(this::text), built.topology().map(AsBuiltReport::text))
        .flatMap(Optional::stream)
        .collect(Collectors.joining("\n"));
  }

  private String text(CableComparison all) {
    return Terminal.plain(all.summary())
        + "\n"
        + Terminal.lines("  ", shortened(all))
        + (all.remarks().isEmpty() ? "" : "\nRemarks\n" + Terminal.lines("  ", all.remarks()));
  }

  private static String text(TopologyComparison comparison) {
    StringBuilder out = new StringBuilder(comparison.summary()).append('\n');
    lines(comparison).forEach(line -> out.append("  " + Terminal.plain(line) + "\n"));
    for (ImportRemark.Kind kind : ImportRemark.Kind.values()) {
      List<ImportRemark> remarks =
          comparison.remarks().stream().filter(remark -> remark.kind() == kind).toList();
      if (!remarks.isEmpty()) {
        out.append('\n').append(kind.label()).append('\n');
        out.append(Terminal.lines("  ", ImportRemark.bySubject(remarks)));
      }
    }
    if (!comparison.blocking().isEmpty()) {
      TextColumns table = new TextColumns();
      table.add("Leaf", "To hosts", "To switches", "Blocking");
      comparison
          .blocking()
          .forEach(leaf -> table.add(leaf.leaf(), leaf.down(), leaf.up(), leaf.ratio()));
      out.append('\n').append(table.text(""));
    }
    return out.toString();
  }

  public String markdown() {
    StringBuilder out = new StringBuilder();
    for (CableComparison all : built.cables().stream().toList()) {
      out.append(Markdown.text(all.summary()) + "\n\n");
      out.append(Markdown.list("Cables", "-", shortened(all)));
      out.append(Markdown.list("Remarks", "-", all.remarks()));
    }
    for (TopologyComparison tree : built.topology().stream().toList()) {
      out.append(Markdown.text(tree.summary()) + "\n\n");
      out.append(Markdown.list("Topology", "-", lines(tree).toList()));
    }
    return out.toString().stripTrailing() + "\n";
  }

  public String json() {
    Stream<String> cables =
        built.cables().stream().flatMap(all -> all.differences().stream().map(this::line));
    Stream<String> topology = built.topology().stream().flatMap(AsBuiltReport::lines);
    return new AsBuiltJson(built).write(Stream.concat(cables, topology).toList());
  }

  private static Stream<String> lines(TopologyComparison tree) {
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
    Device at = built.plan().device(end.device()).orElse(null);
    return at == null || at.rack().isEmpty()
        ? end.toString()
        : end + " (rack " + at.rack() + (at.unit() == 0 ? "" : ", unit " + at.unit()) + ")";
  }
}
