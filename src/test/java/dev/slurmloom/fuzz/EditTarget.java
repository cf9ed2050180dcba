package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.workspace.Snapshot;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An edit of any topology, in YAML or not, is refused or goes through. In a design that loads it
 * does what it says, and keeps the comments and the syntax.
 */
final class EditTarget implements Target {
  private static final int MOST_NODES = 2000;
  private static final String NEW = "fresh7";
  private static final Pattern NOTE = Pattern.compile("(?m)(?<=^| )# note \\d+$");

  @Override
  public List<String> seeds() {
    List<String> sound =
        Packed.seeds().stream()
            .filter(seed -> seed.contains("@@topology.") && Packed.open(seed).report().loads())
            .toList();
    return Stream.concat(
            sound.stream(),
            Collections.nCopies(20, Target.seedsIn("yaml.txt")).stream().flatMap(List::stream))
        .toList();
  }

  @Override
  public void check(String raw) {
    Snapshot before = Packed.open(raw);
    Topology topology = before.cluster().topologies().standard();
    int nodes = before.cluster().nodes().size();
    if (topology.units().isEmpty() || nodes == 0 || nodes > MOST_NODES) {
      return;
    }
    String name = topology.name();
    String unit = topology.units().get(raw.length() % topology.units().size()).name();
    int node = raw.length() % nodes;
    List<String> moved = List.of(before.cluster().nodes().name(node));

    keeping(
        before,
        TopologyEdits.rename(name, unit, NEW),
        after -> after.unit(NEW).isPresent() && after.unit(unit).isEmpty());
    keeping(
        before, TopologyEdits.addLeaf(name, NEW, moved), after -> after.under(NEW).contains(node));
    keeping(
        before,
        TopologyEdits.moveNodes(name, moved, unit),
        after -> after.under(unit).contains(node));
    applied(before, TopologyEdits.delete(name, List.of(unit)));
    applied(before, TopologyEdits.duplicate(name, List.of(unit)));
    applied(
        before,
        TopologyEdits.link(name, List.of(topology.units().getLast().name()), List.of(unit)));
    applied(before, TopologyListEdits.add(NEW, TopologyKind.TREE));
    applied(before, NodeEdits.delete(moved));
    applied(before, NodeEdits.rename(moved.getFirst(), NEW));
    applied(
        before,
        FormatEdits.convert(
            before.design().has(FileRole.TOPOLOGY_YAML)
                ? FileRole.TOPOLOGY_CONF
                : FileRole.TOPOLOGY_YAML));
  }

  private static void keeping(Snapshot before, Edit edit, Predicate<Topology> done) {
    applied(before, edit)
        .ifPresent(
            after -> {
              assertThat(done.test(after.cluster().topologies().standard()))
                  .as("%s gave %s", edit.name(), text(after))
                  .isTrue();
              assertThat(text(after))
                  .as(edit.name())
                  .satisfies(
                      text ->
                          NOTE.matcher(text(before))
                              .results()
                              .forEach(note -> assertThat(text).contains(note.group())));
            });
  }

  /** The edited design, if there is one and promises can be made of it. */
  private static Optional<Snapshot> applied(Snapshot before, Edit edit) {
    Snapshot after;
    try {
      after = before.apply(edit);
    } catch (EditRefused refusal) {
      return Optional.empty();
    }
    if (before.report().has(Severity.ERROR) || !isWellFormed(before)) {
      return Optional.empty();
    }
    assertThat(isWellFormed(after)).as("%s gave %s", edit.name(), text(after)).isTrue();
    return Optional.of(after);
  }

  private static boolean isWellFormed(Snapshot snapshot) {
    return snapshot.design().files().values().stream()
        .allMatch(
            file ->
                file.role() == FileRole.TOPOLOGY_YAML
                    ? YamlFile.of(file.source()).error() == null
                    : ConfLine.allIn(file.source()).stream()
                        .allMatch(line -> line.strays().isEmpty()));
  }

  private static String text(Snapshot snapshot) {
    return snapshot.design().files().values().stream()
        .map(file -> file.source().raw())
        .collect(Collectors.joining("\n"));
  }
}
