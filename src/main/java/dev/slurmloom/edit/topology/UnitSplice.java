package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.splice.HostlistFunctionEdits;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives some units of a topology their nodes and children, and leaves all other lines alone. */
public final class UnitSplice {
  /** What an import writes above a switch, and so may take away with it. */
  private static final Pattern IMPORTED_COMMENT =
      Pattern.compile(
          "\\s*# ((\\S+ )?0x\\p{XDigit}{16}(, \\S+ 0x\\p{XDigit}{16})*+|No real switch: .*|Stands"
              + " for [\\d,]+ switches\\.)\\s*");

  /**
   * A unit as it is to be.
   *
   * @param comment written above it if it is new
   */
  public record Wanted(String name, List<String> nodes, List<String> children, String comment) {}

  private UnitSplice() {}

  public static Edit of(String topology, List<Wanted> units, Set<String> removed) {
    String title = "Update topology " + topology;
    return new Edit(
        title,
        (design, cluster) -> {
          Topology before = TopologyChange.topology(cluster, topology);
          List<Wanted> added =
              units.stream().filter(unit -> before.unit(unit.name()).isEmpty()).toList();
          Edit steps =
              Edit.sequence(
                  title,
                  List.of(
                      uncomment(topology, removed),
                      TopologyChange.edit(
                          title, topology, change -> rewire(change, units, removed)),
                      comment(topology, added)));
          return HostlistFunctionEdits.spellOutChanged(cluster, steps.apply(design, cluster));
        });
  }

  /** The comment above a line that stands for several real switches; empty for one. */
  public static String standsFor(int switches) {
    return switches > 1 ? "Stands for " + Words.count(switches, "switch") + "." : "";
  }

  /** Brings the comments of {@link #standsFor} up to date, where lines have them. */
  public static Edit recount(String topology, Map<String, Integer> switches) {
    return new Edit(
        "Count the switches",
        (design, cluster) -> {
          Patch patch = new Patch(design);
          switches.forEach(
              (unit, count) ->
                  lineAbove(TopologyChange.topology(cluster, topology), unit)
                      .filter(
                          above -> above.raw().matches("\\s*# Stands for [\\d,]+ switches\\.\\s*"))
                      .ifPresent(
                          above ->
                              patch.replaceRaw(
                                  above,
                                  count > 1
                                      ? above.raw().replaceFirst("Stands.*\\.", standsFor(count))
                                      : "")));
          return patch.apply();
        });
  }

  private static Optional<Span> lineAbove(Topology topology, String unit) {
    return opening(topology, unit)
        .map(line -> line.source().span(lineStart(line.source(), line.start() - 1), line.start()));
  }

  private static void rewire(TopologyChange change, List<Wanted> units, Set<String> removed) {
    change.delete(removed);
    for (Wanted unit : units) {
      EditedUnit edited =
          change.units.containsKey(unit.name())
              ? change.unit(unit.name())
              : change.add(unit.name());
      edited.attractsNew = true;
      Set<String> held = new HashSet<>(edited.nodeNames());
      List<String> gone = without(held, unit.nodes());
      if (!gone.isEmpty()) {
        change.takeOff(List.of(edited), gone);
      }
      change.unlink(unit.name(), without(change.graph.children(unit.name()), unit.children()));
      change.put(edited, without(unit.nodes(), held));
      change.addLinks(unit.name(), unit.children());
      edited.arrange(unit.nodes());
    }
  }

  private static List<String> without(Collection<String> names, Collection<String> others) {
    Set<String> excluded = new HashSet<>(others);
    return names.stream().filter(name -> !excluded.contains(name)).toList();
  }

  private static Edit uncomment(String topology, Set<String> units) {
    return new Edit(
        "Remove comments",
        (design, cluster) -> {
          Patch patch = new Patch(design);
          for (String unit : units) {
            lineAbove(TopologyChange.topology(cluster, topology), unit)
                .filter(above -> IMPORTED_COMMENT.matcher(above.raw()).matches())
                .ifPresent(patch::delete);
          }
          return patch.apply();
        });
  }

  private static Edit comment(String topology, List<Wanted> units) {
    return new Edit(
        "Add comments",
        (design, cluster) -> {
          Patch patch = new Patch(design);
          for (Wanted unit : units) {
            opening(TopologyChange.topology(cluster, topology), unit.name())
                .filter(_ -> !unit.comment().isEmpty())
                .ifPresent(
                    line ->
                        patch.insert(
                            line.source(),
                            line.start(),
                            line.raw().replaceFirst("-.*", "")
                                + "# "
                                + unit.comment()
                                + line.source().newline()));
          }
          return patch.apply();
        });
  }

  /** What stands before a unit on its line, if it has the line to itself. */
  private static Optional<Span> opening(Topology topology, String unit) {
    return topology
        .unit(unit)
        .map(TopologyUnit::declaration)
        .map(Declaration::span)
        .map(span -> span.source().span(lineStart(span.source(), span.start()), span.start()))
        .filter(before -> before.raw().matches("\\s*(- +)?"));
  }

  private static int lineStart(SourceText source, int offset) {
    return source.raw().lastIndexOf('\n', offset - 1) + 1;
  }
}
