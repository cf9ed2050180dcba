package dev.slurmloom.ui.canvas;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.Set;
import java.util.concurrent.Callable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;

/**
 * Marks switches, hosts and cables as down. Wherever the real fabric has one, that is what fails.
 */
record FailureActions(Session session, Actions actions) {
  void register() {
    ViewState state = session.view();
    actions
        .add("mark-down", MenuSection.TOOLS_WHAT_IF, "Mark as down", this::toggle)
        .key("X")
        .checkedWhen(whenever(() -> !meant().isEmpty() && meant().minus(marked()).isEmpty()))
        .hint("Shows what is cut off if the selected switches or cables fail. No file changes.")
        .enabledWhen(whenever(() -> !meant().isEmpty()));
    actions
        .add(
            "restore-all",
            MenuSection.TOOLS_WHAT_IF,
            "Restore all switches",
            () -> mark(Selection.NONE))
        .key("Shift+X")
        .hint("Takes every switch and cable to be up again.")
        .enabledWhen(
            whenever(
                () ->
                    !state.downProperty().get().isEmpty()
                        || !state.failedProperty().get().isEmpty()));
  }

  private BooleanBinding whenever(Callable<Boolean> condition) {
    ViewState state = session.view();
    return Bindings.createBooleanBinding(
        condition,
        state.downProperty(),
        state.failedProperty(),
        state.selectionProperty(),
        session.snapshotProperty());
  }

  /** What can fail of the selection. */
  private Selection meant() {
    Cluster cluster = session.snapshot().cluster();
    Selection all = session.view().selection().asRealSwitches(cluster);
    Selection meant =
        Selection.ofUnits(all.units())
            .plus(Selection.ofDevices(all.devices(), cluster))
            .plus(Selection.ofCables(all.cables()));
    return meant.plus(
        Selection.ofNodes(
            all.nodes().stream()
                .filter(
                    node ->
                        cluster.cabling().networks().stream()
                            .anyMatch(network -> network.has(node)))
                .toList()));
  }

  private Selection marked() {
    return session
        .view()
        .failedProperty()
        .get()
        .plus(Selection.ofUnits(session.view().downProperty().get()));
  }

  private void toggle() {
    mark(marked().toggled(meant()));
  }

  private void mark(Selection down) {
    session.view().downProperty().set(Set.copyOf(down.units()));
    session.view().failedProperty().set(down.minus(Selection.ofUnits(down.units())));
  }
}
