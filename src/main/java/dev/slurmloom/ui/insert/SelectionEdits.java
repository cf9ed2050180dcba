package dev.slurmloom.ui.insert;

import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.topology.SiblingLinks;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that change the selection at once, with no dialog. */
record SelectionEdits(EditContext context) {
  void duplicate() {
    Selection selection = context.selection();
    List<Edit> steps = new ArrayList<>();
    if (!selection.units().isEmpty()) {
      steps.add(TopologyEdits.duplicate(context.name(), selection.units()));
    }
    if (!selection.nodes().isEmpty()) {
      steps.add(Additions.duplicateNodes(context.name(), Hostlist.sort(selection.nodes())));
    }
    selection.partitions().forEach(partition -> steps.add(PartitionEdits.duplicate(partition)));
    context
        .session()
        .apply(
            asOne("Duplicate", steps),
            EffectNotice.of(context.session()).andThen(context::selectMade));
  }

  /** An island stands for its switches. */
  void delete() {
    Selection selection = context.selection();
    Set<String> units = new LinkedHashSet<>(selection.units());
    context.fabric().islands().stream()
        .filter(island -> selection.islands().contains(island.name()))
        .forEach(island -> units.addAll(island.units()));
    List<Edit> steps = new ArrayList<>(unlinking(selection.links().stream()));
    if (!units.isEmpty()) {
      steps.add(TopologyEdits.delete(context.name(), units));
    }
    if (!selection.cables().isEmpty()) {
      steps.addFirst(CableEdits.remove(selection.cables()));
    }
    if (!selection.devices().isEmpty()) {
      steps.add(CableEdits.removeDevices(selection.devices()));
    }
    selection.partitions().forEach(partition -> steps.add(PartitionEdits.delete(partition)));
    if (!selection.nodes().isEmpty()) {
      steps.add(NodeEdits.delete(selection.nodes()));
    }
    Edit edit = asOne("Delete", steps);
    Session session = context.session();
    String done = edit.name() + ": done. Undo brings it back.";
    session.apply(
        edit,
        selection.cables().isEmpty() && selection.devices().isEmpty()
            ? EffectNotice.of(session, done)
            : EffectNotice.ofFabric(session, _ -> done));
  }

  void linkLikeSiblings() {
    Session session = context.session();
    Edit link = SiblingLinks.link(context.name(), context.selectedUnits());
    Design before = session.snapshot().design();
    Consumer<Snapshot> notice = EffectNotice.of(session, link.name() + ": done.");
    session.apply(
        link,
        after -> {
          if (after.design().equals(before)) {
            session.say("That is so already.");
          } else {
            notice.accept(after);
          }
        });
  }

  void unlink() {
    context
        .session()
        .apply(asOne("Unlink", unlinking(links().stream())), EffectNotice.of(context.session()));
  }

  void takeOut() {
    context
        .session()
        .apply(
            TopologyEdits.unplaceNodes(context.name(), context.selection().nodes()),
            EffectNotice.of(context.session()));
  }

  /** The selected links; else those among the selected switches; else those to their parents. */
  List<SwitchLink> links() {
    Selection selection = context.selection();
    if (!selection.links().isEmpty()) {
      return List.copyOf(selection.links());
    }
    List<SwitchLink> upward =
        selection.units().stream()
            .flatMap(
                child ->
                    context.topology().graph().parents(child).stream()
                        .map(parent -> new SwitchLink(parent, child)))
            .toList();
    List<SwitchLink> among =
        upward.stream().filter(link -> selection.units().contains(link.parent())).toList();
    return among.isEmpty() ? upward : among;
  }

  /** Parents that lose the same children do so in one step. */
  private List<Edit> unlinking(Stream<SwitchLink> links) {
    Map<Set<String>, List<String>> parentsOf = new LinkedHashMap<>();
    links
        .collect(
            Collectors.groupingBy(
                SwitchLink::parent,
                TreeMap::new,
                Collectors.mapping(SwitchLink::child, Collectors.toSet())))
        .forEach(
            (parent, children) ->
                parentsOf.computeIfAbsent(children, _ -> new ArrayList<>()).add(parent));
    return parentsOf.entrySet().stream()
        .map(mesh -> TopologyEdits.unlink(context.name(), mesh.getValue(), mesh.getKey()))
        .toList();
  }

  private static Edit asOne(String verb, List<Edit> steps) {
    return Edit.sequence(
        steps.size() == 1 ? steps.getFirst().name() : verb + " the selection", steps);
  }
}
