package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.HostlistFunctionEdits;
import dev.slurmloom.edit.NewDesign;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.syntax.Declaration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The outcome of a {@link TopologyChange}: which units belong in the file, and which are drafts.
 */
final class TopologyWriter {
  private final TopologyChange wanted;
  private final Map<String, List<PlannedUnit>> parents = new HashMap<>();
  private final Set<String> drafts = new HashSet<>();

  TopologyWriter(TopologyChange wanted) {
    this.wanted = wanted;
    for (PlannedUnit slot : wanted.slots.values()) {
      slot.children.forEach(
          child -> parents.computeIfAbsent(child, _ -> new ArrayList<>()).add(slot));
    }
    findDrafts();
    wanted.slots.values().stream()
        .filter(
            slot ->
                slot.touched || changesState(slot) || NodeLineTopologyEdits.losesPath(wanted, slot))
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
    wanted.slots.values().stream()
        .filter(slot -> slot.touched)
        .forEach(slot -> write(slot, writer));
    Map<String, List<String>> noted = new HashMap<>();
    drafts.forEach(
        draft -> noted.put(draft, parentsOf(draft).stream().map(parent -> parent.name).toList()));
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
    List<PlannedUnit> near =
        wanted.slots.values().stream().filter(slot -> slot.attractsNew).toList();
    if (!near.isEmpty()) {
      Stream.concat(
              near.stream().map(PlannedUnit::declaration),
              wanted.topology.units().stream()
                  .filter(unit -> wanted.deleted.contains(unit.name()))
                  .map(TopologyUnit::declaration))
          .filter(Objects::nonNull)
          .forEach(writer::addAfter);
    }
  }

  private void write(PlannedUnit slot, UnitWriter writer) {
    Declaration declaration = slot.declaration();
    if (drafts.contains(slot.name)) {
      if (declaration != null) {
        writer.remove(declaration, true);
      }
      return;
    }
    if (wanted.kind == TopologyKind.TORUS) {
      throw new EditRefused(
          "Every place in a torus needs a node, so give "
              + slot.name
              + " its dimensions and all its nodes together.");
    }
    if (wanted.kind == TopologyKind.RING
        && HostlistEditor.parse(slot.nodes).size() > Rings.MAX_SIZE) {
      throw new EditRefused(
          "A ring holds at most "
              + Rings.MAX_SIZE
              + " nodes, and "
              + slot.name
              + " would have more.");
    }
    NameList listed = slot.unit == null ? null : slot.unit.childList();
    List<String> children =
        slot.children.stream().filter(child -> !drafts.contains(child)).toList();
    String childList = HostlistEditor.set(listed == null ? "" : listed.pair().value(), children);
    if (declaration == null) {
      writer.add(slot, childList);
    } else {
      writer.update(declaration, slot.nodes, childList);
    }
  }

  /** From the bottom up, so that a cycle that a file holds stays there. */
  private void findDrafts() {
    Deque<PlannedUnit> open = new ArrayDeque<>(wanted.slots.values());
    while (!open.isEmpty()) {
      PlannedUnit slot = open.pop();
      if (!slot.holdsNodes()
          && !slot.staysWhenEmpty()
          && drafts.containsAll(slot.children)
          && drafts.add(slot.name)) {
        open.addAll(parentsOf(slot.name));
      }
    }
  }

  private boolean changesState(PlannedUnit slot) {
    return drafts.contains(slot.name) != (slot.unit == null || slot.unit.draft());
  }

  /** A unit that only node lines make is written out once the file has to mention it. */
  private void touch(PlannedUnit first) {
    Deque<PlannedUnit> open = new ArrayDeque<>(List.of(first));
    while (!open.isEmpty()) {
      PlannedUnit slot = open.pop();
      slot.touched = true;
      if (slot.isImplied() || changesState(slot)) {
        parentsOf(slot.name).stream().filter(parent -> !parent.touched).forEach(open::push);
      }
      slot.children.stream()
          .map(wanted.slots::get)
          .filter(child -> child != null && child.isImplied() && !child.touched)
          .forEach(open::push);
    }
  }

  private List<PlannedUnit> parentsOf(String name) {
    return parents.getOrDefault(name, List.of());
  }
}
