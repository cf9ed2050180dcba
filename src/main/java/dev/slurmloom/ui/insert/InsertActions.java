package dev.slurmloom.ui.insert;

import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Section;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** The commands that build and change a design. */
public final class InsertActions {
  private final Session session;
  private final Actions actions;

  private InsertActions(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
  }

  public static void register(Session session, Actions actions) {
    InsertActions all = new InsertActions(session, actions);
    all.adding();
    all.changing();
    all.wiring();
    all.topologies();
  }

  private void adding() {
    add(
            "add-switch",
            Section.INSERT,
            "",
            shown -> shown.topology().takesUnits(),
            shown -> new AddUnitsDialog(shown, List.of()).show())
        .key("S")
        .icon(Feather.PLUS)
        .hint("A host list such as leaf[1-8] adds several.")
        .labelProperty()
        .bind(following(shown -> "Add " + shown.topology().unitKind().unitNoun() + "…"));
    add(
            "add-parent",
            Section.INSERT,
            "Add switch above…",
            InsertActions::hasSwitches,
            shown -> new AddUnitsDialog(shown, shown.selectedUnits()).show())
        .key("Shift+S")
        .hint("Adds switches with the selected ones under each.");
    add(
            "add-nodes",
            Section.INSERT,
            "Add nodes…",
            _ -> true,
            shown -> new AddNodesDialog(shown).show())
        .key("N")
        .icon(Feather.PLUS)
        .hint("Defines nodes, and deals them out over leaves.");
    add(
            "more-like-these",
            Section.INSERT,
            "More like these…",
            InsertActions::reachesNodes,
            shown -> new SmallDialogs(shown).moreLikeThese())
        .key("Shift+N")
        .hint(
            "Adds nodes with the hardware, partitions and GRES of the selected ones: another"
                + " rack.");
    add(
            "add-partition",
            Section.INSERT,
            "Add partition…",
            shown -> shown.cluster().hasSlurmConf(),
            shown -> new SmallDialogs(shown).addPartition())
        .key("P")
        .icon(Feather.PLUS)
        .hint("Makes a partition of the selected nodes.");
  }

  private void changing() {
    add(
            "rename",
            Section.EDIT_SELECTION,
            "Rename…",
            shown -> isNamed(shown.selection()) && shown.selection().partitions().size() <= 1,
            shown -> new SmallDialogs(shown).rename())
        .key("F2")
        .hint("Renames it in every file.");
    add(
            "duplicate",
            Section.EDIT_SELECTION,
            "Duplicate",
            shown -> isNamed(shown.selection()),
            shown -> new SelectionEdits(shown).duplicate())
        .key("Shortcut+D")
        .hint("The numbering continues. A copied switch has the same links, and no nodes.");
    add(
            "delete",
            Section.EDIT_SELECTION,
            "Delete",
            shown -> !shown.selection().isEmpty(),
            shown -> new SelectionEdits(shown).delete())
        .key("Delete")
        .key("Backspace")
        .icon(Feather.TRASH_2)
        .hint("Removes it from every file. A deleted leaf's nodes go to the tray.");
  }

  private void wiring() {
    add(
            "move-to",
            Section.EDIT_FABRIC,
            "Move to…",
            shown ->
                shown.topology().takesUnits()
                    && (!shown.selection().nodes().isEmpty() || reachesNodes(shown)),
            shown -> new SmallDialogs(shown).moveTo())
        .key("M")
        .hint("Moves the selected nodes to a leaf, or deals them out over several.");
    add(
            "unplace",
            Section.EDIT_FABRIC,
            "Take out of the topology",
            InsertActions::hasPlacedNodes,
            shown -> new SelectionEdits(shown).takeOut())
        .hint("The nodes stay in slurm.conf, and go to the tray.");
    add(
            "link-to",
            Section.EDIT_FABRIC,
            "Link to…",
            InsertActions::hasSwitches,
            shown -> new SmallDialogs(shown).linkTo())
        .key("L")
        .icon(Feather.LINK)
        .hint("Gives the selected switches parents or children.");
    add(
            "unlink",
            Section.EDIT_FABRIC,
            "Unlink",
            shown -> !new SelectionEdits(shown).links().isEmpty(),
            shown -> new SelectionEdits(shown).unlink())
        .key("Shift+L")
        .hint(
            "Removes the selected links, or those among the selected switches, or else those to"
                + " their parents.");
  }

  private void topologies() {
    add(
            "add-topology",
            Section.INSERT_MANY,
            "Add topology…",
            shown -> !TopologyListEdits.kinds(shown.cluster().release()).isEmpty(),
            shown -> new SmallDialogs(shown).addTopology())
        .hint(
            "Another topology in topology.yaml, which needs Slurm "
                + Behaviour.TOPOLOGY_YAML.since()
                + ".");
    add(
            "remove-topology",
            Section.EDIT_FABRIC,
            "Remove this topology",
            shown -> shown.topology().entry().isPresent(),
            shown -> session.apply(TopologyListEdits.delete(shown.name())))
        .hint("Its partitions go back to the default topology.");
    add(
            "enable-topology",
            Section.EDIT_FABRIC,
            "Switch the topology on",
            InsertActions::isSwitchedOff,
            shown -> session.apply(TopologyEdits.enable(shown.name())))
        .hint("Sets TopologyPlugin, without which Slurm does not read topology.conf.");
    add(
            "convert-topology",
            Section.EDIT_FABRIC,
            "",
            shown -> shown.cluster().topologies().source() != null,
            shown -> session.apply(FormatEdits.convert(otherForm(shown))))
        .hint("Rewrites the topology in the other form, with its comments.")
        .labelProperty()
        .bind(following(shown -> "Convert to " + otherForm(shown).fileName()));
  }

  private Action add(
      String id, Section section, String label, Predicate<Shown> usable, Consumer<Shown> work) {
    return actions
        .add(id, section, label, () -> work.accept(Shown.in(session)))
        .enabledWhen(
            following(shown -> session.design().openProperty().get() && usable.test(shown)));
  }

  private <T> ObservableValue<T> following(Function<Shown, T> value) {
    return Bindings.createObjectBinding(
        () -> value.apply(Shown.in(session)),
        session.design().openProperty(),
        session.snapshotProperty(),
        session.view().selectionProperty(),
        session.view().topologyProperty());
  }

  private static boolean isNamed(Selection selection) {
    return !selection.units().isEmpty()
        || !selection.nodes().isEmpty()
        || !selection.partitions().isEmpty();
  }

  private static boolean hasSwitches(Shown shown) {
    return shown.topology().kind().hasLinks() && !shown.selection().units().isEmpty();
  }

  private static boolean reachesNodes(Shown shown) {
    return !shown.selection().reach(shown.fabric(), shown.cluster()).isEmpty();
  }

  private static boolean hasPlacedNodes(Shown shown) {
    Set<String> nodes = shown.selection().nodes();
    return shown.topology().takesUnits()
        && !nodes.isEmpty()
        && shown.topology().covered().intersects(shown.cluster().nodes().setOf(nodes));
  }

  private static boolean isSwitchedOff(Shown shown) {
    Topologies topologies = shown.cluster().topologies();
    return topologies.source() == FileRole.TOPOLOGY_CONF
        && !topologies.inForce()
        && !shown.topology().isEmpty();
  }

  private static FileRole otherForm(Shown shown) {
    return shown.cluster().topologies().source() == FileRole.TOPOLOGY_YAML
        ? FileRole.TOPOLOGY_CONF
        : FileRole.TOPOLOGY_YAML;
  }
}
