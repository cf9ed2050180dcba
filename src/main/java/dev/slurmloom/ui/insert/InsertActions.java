package dev.slurmloom.ui.insert;

import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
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
            MenuSection.INSERT,
            "",
            context -> context.showsDevices() || context.topology().takesUnits(),
            context -> {
              if (context.showsDevices()) {
                new AddSwitchesDialog(context).show();
              } else {
                new AddUnitsDialog(context, List.of()).show();
              }
            })
        .key("S")
        .icon(Feather.PLUS)
        .hint("A host list such as leaf[1-8] adds several.")
        .labelProperty()
        .bind(
            following(
                context ->
                    "Add "
                        + (context.showsDevices()
                            ? "switch"
                            : context.topology().unitKind().unitNoun())
                        + "…"));
    add(
            "add-parent",
            MenuSection.INSERT,
            "Add switch above…",
            InsertActions::hasSwitches,
            context -> new AddUnitsDialog(context, context.selectedUnits()).show())
        .key("Shift+S")
        .hint("Adds switches with the selected ones under each.");
    add(
            "add-nodes",
            MenuSection.INSERT,
            "Add nodes…",
            _ -> true,
            context -> new AddNodesDialog(context).show())
        .key("N")
        .icon(Feather.PLUS)
        .hint("Defines nodes, and deals them out over leaves.");
    add(
            "more-like-these",
            MenuSection.INSERT,
            "More like these…",
            InsertActions::reachesNodes,
            context -> new SelectionDialogs(context).moreLikeThese())
        .key("Shift+N")
        .hint(
            "Adds nodes with the hardware, partitions and GRES of the selected ones: another"
                + " rack.");
    add(
            "add-partition",
            MenuSection.INSERT,
            "Add partition…",
            context -> context.cluster().hasSlurmConf(),
            context -> new SelectionDialogs(context).addPartition())
        .key("P")
        .icon(Feather.PLUS)
        .hint("Makes a partition of the selected nodes.");
  }

  private void changing() {
    add(
            "copy",
            MenuSection.EDIT_SELECTION,
            "Copy",
            context -> isNamed(context.selection()) || !context.selection().islands().isEmpty(),
            context -> new ClipboardEdits(context).copy())
        .key("Shortcut+C")
        .hint("Copies the selection, with all that is under it, as Slurm's own lines.");
    add(
            "paste",
            MenuSection.EDIT_SELECTION,
            "Paste",
            _ -> true,
            context -> new ClipboardEdits(context).paste())
        .key("Shortcut+V")
        .hint(
            "Adds the nodes, switches and partitions of Slurm's lines. Names that are taken are"
                + " numbered on.");
    add(
            "rename",
            MenuSection.EDIT_SELECTION,
            "Rename…",
            context -> isRenamable(context.selection()),
            context -> new SelectionDialogs(context).rename())
        .key("F2")
        .hint("Renames it in every file.");
    add(
            "duplicate",
            MenuSection.EDIT_SELECTION,
            "Duplicate",
            context -> isNamed(context.selection()) && context.selection().devices().isEmpty(),
            context -> new SelectionEdits(context).duplicate())
        .key("Shortcut+D")
        .hint("The numbering continues. A copied switch has the same links, and no nodes.");
    add(
            "delete",
            MenuSection.EDIT_SELECTION,
            "Delete",
            context -> !context.selection().isEmpty(),
            context -> new SelectionEdits(context).delete())
        .key("Delete")
        .key("Backspace")
        .icon(Feather.TRASH_2)
        .hint("Removes it from every file. A deleted leaf's nodes go to the tray.");
  }

  private void wiring() {
    add(
            "move-to",
            MenuSection.EDIT_FABRIC,
            "Move to…",
            context ->
                context.topology().takesUnits()
                    && (!context.selection().nodes().isEmpty() || reachesNodes(context)),
            context -> new SelectionDialogs(context).moveTo())
        .key("M")
        .hint("Moves the selected nodes to a leaf, or deals them out over several.");
    add(
            "unplace",
            MenuSection.EDIT_FABRIC,
            "Take out of the topology",
            InsertActions::hasPlacedNodes,
            context -> new SelectionEdits(context).takeOut())
        .hint("The nodes stay in slurm.conf, and go to the tray.");
    add(
            "link-to",
            MenuSection.EDIT_FABRIC,
            "Link to…",
            InsertActions::hasSwitches,
            context -> new SelectionDialogs(context).linkTo())
        .key("L")
        .icon(Feather.LINK)
        .hint("Gives the selected switches parents or children.");
    add(
            "link-like-siblings",
            MenuSection.EDIT_FABRIC,
            "Link like its siblings",
            InsertActions::hasSwitches,
            context -> new SelectionEdits(context).linkLikeSiblings())
        .key("K")
        .hint(
            "Gives a new leaf the parents of the leaf before it, and a new spine the leaves of the"
                + " others.");
    add(
            "unlink",
            MenuSection.EDIT_FABRIC,
            "Unlink",
            context -> !new SelectionEdits(context).links().isEmpty(),
            context -> new SelectionEdits(context).unlink())
        .key("Shift+L")
        .hint(
            "Removes the selected links, or those among the selected switches, or else those to"
                + " their parents.");
  }

  private void topologies() {
    add(
            "add-topology",
            MenuSection.INSERT_MANY,
            "Add topology…",
            context -> !TopologyListEdits.kinds(context.cluster().release()).isEmpty(),
            context -> new SelectionDialogs(context).addTopology())
        .hint(
            "Another topology in topology.yaml, which needs Slurm "
                + Behaviour.TOPOLOGY_YAML.since()
                + ".");
    add(
            "remove-topology",
            MenuSection.EDIT_FABRIC,
            "Remove this topology",
            context -> context.topology().entry().isPresent(),
            context -> session.apply(TopologyListEdits.delete(context.name())))
        .hint("Its partitions go back to the default topology.");
    add(
            "enable-topology",
            MenuSection.EDIT_FABRIC,
            "Switch the topology on",
            InsertActions::isSwitchedOff,
            context -> session.apply(TopologyEdits.enable(context.name())))
        .hint("Sets TopologyPlugin, without which Slurm does not read topology.conf.");
    add(
            "convert-topology",
            MenuSection.EDIT_FABRIC,
            "",
            context -> context.cluster().topologies().source() != null,
            context -> session.apply(FormatEdits.convert(otherForm(context))))
        .hint("Rewrites the topology in the other form, with its comments.")
        .labelProperty()
        .bind(following(context -> "Convert to " + otherForm(context).fileName()));
  }

  private Action add(
      String id,
      MenuSection section,
      String label,
      Predicate<EditContext> usable,
      Consumer<EditContext> work) {
    return actions
        .add(id, section, label, () -> work.accept(EditContext.in(session)))
        .enabledWhen(
            following(context -> session.design().openProperty().get() && usable.test(context)));
  }

  private <T> ObservableValue<T> following(Function<EditContext, T> value) {
    return Bindings.createObjectBinding(
        () -> value.apply(EditContext.in(session)),
        session.design().openProperty(),
        session.snapshotProperty(),
        session.view().selectionProperty(),
        session.view().shownProperty(),
        session.view().topologyProperty());
  }

  private static boolean isNamed(Selection selection) {
    return !selection.units().isEmpty()
        || !selection.nodes().isEmpty()
        || !selection.partitions().isEmpty();
  }

  private static boolean isRenamable(Selection selection) {
    return selection.devices().isEmpty()
        ? isNamed(selection) && selection.partitions().size() <= 1
        : !isNamed(selection);
  }

  private static boolean hasSwitches(EditContext context) {
    return context.topology().kind().hasLinks() && !context.selection().units().isEmpty();
  }

  private static boolean reachesNodes(EditContext context) {
    return !context.selection().reach(context.fabric(), context.cluster()).isEmpty();
  }

  private static boolean hasPlacedNodes(EditContext context) {
    Set<String> nodes = context.selection().nodes();
    return context.topology().takesUnits()
        && !nodes.isEmpty()
        && context.topology().covered().intersects(context.cluster().nodes().setOf(nodes));
  }

  private static boolean isSwitchedOff(EditContext context) {
    Topologies topologies = context.cluster().topologies();
    return topologies.source() == FileRole.TOPOLOGY_CONF
        && !topologies.inForce()
        && !context.topology().isEmpty();
  }

  private static FileRole otherForm(EditContext context) {
    return context.cluster().topologies().source() == FileRole.TOPOLOGY_YAML
        ? FileRole.TOPOLOGY_CONF
        : FileRole.TOPOLOGY_YAML;
  }
}
