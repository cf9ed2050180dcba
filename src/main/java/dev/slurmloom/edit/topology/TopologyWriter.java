package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.HostlistFunctionEdits;
import dev.slurmloom.syntax.Declaration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the outcome of a {@link TopologyChange}: the units that changed to the topology file,
 * those with nothing under them to the notes as drafts, and moved nodes to Topology= on their
 * lines.
 */
final class TopologyWriter {
  private final TopologyChange wanted;
  private final Set<String> drafts = new HashSet<>();

  TopologyWriter(TopologyChange wanted) {
    this.wanted = wanted;
    findDrafts();
    wanted.units.values().stream()
        .filter(
            edited ->
                edited.touched
                    || changesState(edited)
                    || NodeLineTopologyEdits.losesPath(wanted, edited))
        .toList()
        .forEach(this::touch);
  }

  Design write(Design design) {
    UnitWriter writer =
        wanted.topology.entry().isPresent()
            ? new YamlUnitWriter(design, wanted.topology)
            : new ConfUnitWriter(design, wanted.cluster, wanted.kind);
    chooseWhereToAdd(writer);
    Stream.concat(wanted.topology.units().stream(), wanted.topology.repeatedUnits().stream())
        .filter(unit -> wanted.deleted.contains(unit.name()))
        .map(TopologyUnit::declaration)
        .filter(Objects::nonNull)
        .forEach(declaration -> writer.remove(declaration, false));
    wanted.units.values().stream()
        .filter(edited -> edited.touched)
        .forEach(edited -> write(edited, writer));
    Map<String, List<String>> noted = draftsWithParents();
    Design written =
        writer
            .apply()
            .withNotes(
                notes ->
                    notes.withTopology(
                        wanted.topology.name(),
                        held -> held.without(wanted.deleted).withDrafts(noted)));
    Design followed = NodeLineTopologyEdits.follow(written, wanted, drafts);
    return NewDesign.enableIfWaiting(
        HostlistFunctionEdits.spellOutLost(wanted.cluster, followed), wanted.cluster);
  }

  private void chooseWhereToAdd(UnitWriter writer) {
    List<EditedUnit> near =
        wanted.units.values().stream().filter(edited -> edited.attractsNew).toList();
    if (!near.isEmpty()) {
      Stream.concat(
              near.stream().map(EditedUnit::declaration),
              wanted.topology.units().stream()
                  .filter(unit -> wanted.deleted.contains(unit.name()))
                  .map(TopologyUnit::declaration))
          .filter(Objects::nonNull)
          .forEach(writer::addAfter);
    } else {
      siblingsOfNewLeaves().forEach(writer::addAfter);
    }
  }

  /** In file order. The file's last leaf may be under the comment of another fabric. */
  private Stream<Declaration> siblingsOfNewLeaves() {
    Set<String> siblings =
        wanted.units.values().stream()
            .filter(edited -> edited.touched && edited.declaration() == null && edited.holdsNodes())
            .flatMap(edited -> wanted.graph.parents(edited.name).stream())
            .distinct()
            .flatMap(parent -> wanted.graph.children(parent).stream())
            .collect(Collectors.toSet());
    return wanted.topology.units().stream()
        .filter(unit -> siblings.contains(unit.name()) && unit.isLeaf())
        .flatMap(unit -> Stream.ofNullable(unit.declaration()));
  }

  private void write(EditedUnit edited, UnitWriter writer) {
    Declaration declaration = edited.declaration();
    if (drafts.contains(edited.name)) {
      if (declaration != null) {
        writer.remove(declaration, true);
      }
      return;
    }
    NameList listed = edited.before == null ? null : edited.before.childList();
    List<String> children =
        wanted.graph.children(edited.name).stream()
            .filter(child -> !drafts.contains(child))
            .toList();
    edited.write(writer, HostlistEditor.set(listed == null ? "" : listed.pair().value(), children));
  }

  /** The parents are in file order, so that the notes change only when the links do. */
  private Map<String, List<String>> draftsWithParents() {
    Map<String, Integer> places = new HashMap<>();
    if (!drafts.isEmpty()) {
      wanted.units.keySet().forEach(name -> places.put(name, places.size()));
    }
    Comparator<String> inFileOrder = Comparator.comparing(name -> places.getOrDefault(name, 0));
    return drafts.stream()
        .collect(
            Collectors.toMap(
                draft -> draft,
                draft -> wanted.graph.parents(draft).stream().sorted(inFileOrder).toList()));
  }

  /** From the bottom up, so that a cycle that a file holds stays there. */
  private void findDrafts() {
    Deque<EditedUnit> open = new ArrayDeque<>(wanted.units.values());
    while (!open.isEmpty()) {
      EditedUnit edited = open.pop();
      if (!edited.holdsNodes()
          && !edited.staysWhenEmpty()
          && wanted.graph.allChildrenMatch(edited.name, drafts::contains)
          && drafts.add(edited.name)) {
        open.addAll(parentsOf(edited.name));
      }
    }
  }

  private boolean changesState(EditedUnit edited) {
    return drafts.contains(edited.name) != (edited.before == null || edited.before.draft());
  }

  /** A unit that only node lines make is written out once the file has to mention it. */
  private void touch(EditedUnit first) {
    Deque<EditedUnit> open = new ArrayDeque<>(List.of(first));
    while (!open.isEmpty()) {
      EditedUnit edited = open.pop();
      edited.touched = true;
      if (edited.isImplied() || changesState(edited)) {
        parentsOf(edited.name).stream().filter(parent -> !parent.touched).forEach(open::push);
      }
      wanted.graph.children(edited.name).stream()
          .map(wanted.units::get)
          .filter(child -> child != null && child.isImplied() && !child.touched)
          .forEach(open::push);
    }
  }

  private List<EditedUnit> parentsOf(String name) {
    return wanted.graph.parents(name).stream().map(wanted::unit).toList();
  }
}
