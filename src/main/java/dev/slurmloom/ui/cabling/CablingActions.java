package dev.slurmloom.ui.cabling;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.FollowEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import org.kordamp.ikonli.feather.Feather;

/** The commands that lay and remove cables, and those about networks. */
record CablingActions(Session session, Actions actions) {
  void register() {
    NetworkDialogs networks = new NetworkDialogs(session);
    add(
            "wire",
            MenuSection.EDIT_CABLES,
            "Wire…",
            () -> cabling().devices().stream().anyMatch(Device::isSwitch),
            this::wire)
        .key("W")
        .icon(Feather.SHARE_2)
        .hint("Cables two groups of devices by a pattern.");
    add(
            "unplug",
            MenuSection.EDIT_CABLES,
            "Remove their cables",
            () ->
                network().filter(network -> selected().stream().anyMatch(network::has)).isPresent(),
            this::unplug)
        .key("Shift+W")
        .hint(
            "Removes the cables among the selected devices or, if there are none, all of theirs on"
                + " this network.");
    add(
            "wire-from-tree",
            MenuSection.EDIT_CABLES,
            "Wire from the tree…",
            () ->
                session.fabric().topology().kind().hasLinks()
                    && !session.fabric().topology().isEmpty(),
            new TreeWiringDialog(session)::show)
        .hint("Gives switches and cables to the islands of the topology that have none.");
    add("add-network", MenuSection.INSERT_MANY, "Add network…", () -> true, networks::add)
        .hint("Another network to draw cables on, such as a management Ethernet.");
    add(
        "edit-network",
        MenuSection.EDIT_CABLES,
        "Set the network's kind…",
        () -> network().isPresent(),
        () -> network().ifPresent(networks::changeKind));
    add(
            "follow-network",
            MenuSection.EDIT_CABLES,
            "Follow networks…",
            () -> network().isPresent(),
            networks::follow)
        .hint("Keeps the topology in step with the cables.");
    add(
            "unfollow-network",
            MenuSection.EDIT_CABLES,
            "Stop following",
            () ->
                !session
                    .snapshot()
                    .design()
                    .notes()
                    .topology(session.view().topology())
                    .follows()
                    .isEmpty(),
            () ->
                session.apply(
                    FollowEdits.unfollow(session.view().topology()),
                    _ -> session.say("Cable edits no longer change the topology.")))
        .hint("The topology stays as it is, and is edited by hand from then on.");
  }

  private Action add(
      String id, MenuSection section, String label, BooleanSupplier usable, Runnable work) {
    ViewState view = session.view();
    return actions
        .add(id, section, label, work)
        .enabledWhen(
            Bindings.createBooleanBinding(
                () -> session.design().openProperty().get() && usable.getAsBoolean(),
                session.design().openProperty(),
                session.snapshotProperty(),
                view.selectionProperty(),
                view.networkProperty(),
                view.topologyProperty()));
  }

  private Cabling cabling() {
    return session.snapshot().cluster().cabling();
  }

  private Optional<Network> network() {
    return cabling().network(session.view().network());
  }

  private Set<String> selected() {
    return session.view().selection().devicesAndNodes();
  }

  /** A selection of two sorts, such as leaves and spines, fills in both ends. */
  private void wire() {
    Function<String, String> sort =
        name -> !cabling().isSwitch(name) ? "" : "switch " + name.replaceAll("\\d+", "");
    List<List<String>> groups =
        List.copyOf(
            Hostlist.sort(selected()).stream()
                .collect(Collectors.groupingBy(sort, TreeMap::new, Collectors.toList()))
                .values());
    new WireDialog(
            session,
            groups.isEmpty() ? List.of() : groups.getFirst(),
            groups.stream().skip(1).flatMap(List::stream).toList())
        .show();
  }

  private void unplug() {
    Set<String> devices = selected();
    List<Cable> theirs =
        network().stream()
            .flatMap(
                network -> devices.stream().flatMap(device -> network.cablesOf(device).stream()))
            .distinct()
            .toList();
    List<Cable> among =
        theirs.stream()
            .filter(
                cable ->
                    devices.contains(cable.a().device()) && devices.contains(cable.b().device()))
            .toList();
    Edit edit = CableEdits.remove(among.isEmpty() ? theirs : among);
    session.apply(
        edit, EffectNotice.ofFabric(session, _ -> edit.name() + ": done. Undo brings it back."));
  }
}
