package dev.slurmloom.ui.inspector;

import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.ViewState;
import java.util.Set;

/**
 * What the inspector describes: the selection, and how it is being looked at.
 *
 * @param measuredFrom the devices from which the bandwidth to the selection is asked
 */
record SheetSubject(
    String topology,
    Selection selection,
    DesignView view,
    String network,
    Set<String> measuredFrom) {
  static final SheetSubject NONE =
      new SheetSubject("", Selection.NONE, DesignView.TOPOLOGY, "", Set.of());

  static SheetSubject of(ViewState view) {
    return new SheetSubject(
        view.topology(),
        view.selection(),
        view.shown(),
        view.network(),
        view.measuredFromProperty().get());
  }
}
