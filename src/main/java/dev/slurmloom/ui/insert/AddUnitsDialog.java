package dev.slurmloom.ui.insert;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.SideEffects;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Adds switches, blocks, rings or toruses, with their links or nodes if those are given. */
final class AddUnitsDialog {
  private final EditContext context;
  private final FormDialog dialog;
  private final TextField names;
  private final TextField nodes;
  private final @Nullable LinkFields links;
  private final HeldNodesChoice held;

  /**
   * @param children the switches that are to go under the new ones
   */
  AddUnitsDialog(EditContext context, List<String> children) {
    this.context = context;
    Topology topology = context.topology();
    boolean tree = topology.unitKind().hasLinks();
    String noun = topology.unitKind().unitNoun();
    dialog = new FormDialog(context.session(), "Add " + Words.count(2, noun).substring(2), "Add");
    Form form = dialog.form();
    String stem =
        children.isEmpty() ? topology.unitKind().leafNoun() : stemAbove(children.getFirst());
    names =
        HostlistFields.text(
            form,
            "names",
            "Names",
            children.isEmpty() ? context.nextLeaf() : NewNames.nextUnit(topology, stem),
            stem + "[1-8]");
    links =
        tree
            ? new LinkFields(dialog, context, children, () -> HostlistFields.names(names.getText()))
            : null;
    nodes =
        HostlistFields.text(
            form,
            "nodes",
            "Nodes",
            children.isEmpty() ? leftOut() : "",
            "optional: existing nodes to deal out");
    TextField[] watched =
        Stream.concat(
                Stream.of(names, nodes), links == null ? Stream.<TextField>empty() : links.fields())
            .toArray(TextField[]::new);
    HostlistFields.preview(form, () -> preview(noun, stem), watched);
    held = new HeldNodesChoice(dialog, context);
    for (TextField field : watched) {
      field
          .textProperty()
          .subscribe(() -> held.follow(HostlistFields.names(names.getText()), dealt(), parents()));
    }
  }

  void show() {
    Session session = context.session();
    dialog.showFor(
        this::edit,
        EffectNotice.of(session)
            .andThen(
                _ -> {
                  List<String> units = NewNames.expand(names.getText());
                  held.newTopology().ifPresent(session.view().topologyProperty()::set);
                  session.view().reveal(Selection.ofUnits(units));
                  EffectNotice.offerSiblings(session, units.getFirst());
                }));
  }

  private NodeSet dealt() {
    return context.cluster().nodes().setOf(HostlistFields.names(nodes.getText()));
  }

  private List<String> parents() {
    return links == null ? List.of() : links.parents();
  }

  /** Above ib-leaf1 comes ib-spine, and above that ib-core. */
  private static String stemAbove(String child) {
    String prefix = HostName.of(child).prefix();
    return prefix.contains("leaf")
        ? prefix.replace("leaf", "spine")
        : prefix.contains("spine") ? prefix.replace("spine", "core") : "spine";
  }

  /** Selected nodes that are under no switch are most likely what the new leaf is for. */
  private String leftOut() {
    NodeSet selected = context.cluster().nodes().setOf(context.selection().nodes());
    return selected.intersects(context.topology().covered())
        ? ""
        : context.cluster().nodes().fold(selected);
  }

  private String preview(String noun, String stem) {
    int count = HostlistFields.names(names.getText()).size();
    int dealt = HostlistFields.names(nodes.getText()).size();
    return (count > 1
            ? Words.count(count, noun)
            : "A host list such as " + stem + "[1-8] adds several")
        + (count > 1 && dealt > 0 ? ", sharing " + Words.count(dealt, "node") : "")
        + "."
        + (links == null ? "" : links.alsoMakes())
        + (SideEffects.emptied(context.topology(), dealt(), parents()).isEmpty()
                ? " " + SideEffects.ofMoving(context.topology(), dealt(), parents())
                : "")
            .stripTrailing()
        + context.recabling();
  }

  private Edit edit() {
    List<String> units = NewNames.expand(names.getText());
    if (units.isEmpty()) {
      throw new EditRefused("A name is needed.");
    }
    Optional<String> second = held.newTopology();
    String topology = second.orElse(context.name());
    Edit edit = TopologyEdits.addUnits(topology, units);
    if (second.isPresent()) {
      edit = TopologyListEdits.add(topology, context.topology().unitKind()).then(edit);
    }
    if (links != null) {
      edit = edit.then(links.edit(topology, units));
    }
    List<String> dealt = NewNames.expand(nodes.getText());
    return dealt.isEmpty() ? edit : edit.then(TopologyEdits.dealNodes(topology, dealt, units));
  }
}
