package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;

/** Asks, where the user pointed, for the name of a new switch or a host list of several. */
final class NewUnitField extends TextField {
  private static final double WIDTH = 170;
  private static final double HEIGHT = 30;

  private final GestureSurface surface;
  private final Session session;
  private final PointerState pointer;

  private NewUnitField(GestureSurface surface, Session session, PointerState pointer) {
    this.surface = surface;
    this.session = session;
    this.pointer = pointer;
  }

  static void open(GestureSurface surface, Session session, PointerState pointer) {
    new NewUnitField(surface, session, pointer).show();
  }

  private void show() {
    Topology topology = session.fabric().topology();
    String noun = topology.unitKind().unitNoun();
    Pane pane = surface.pane();
    setId("new-name");
    getStyleClass().add("name-field");
    setAccessibleText("Name of the new " + noun);
    setText(NewNames.nextUnit(topology, noun));
    setManaged(false);
    resizeRelocate(
        Math.rint(Math.max(0, Math.min(pointer.screen().x() - WIDTH / 2, pane.getWidth() - WIDTH))),
        Math.rint(Math.max(0, pointer.screen().y() - HEIGHT / 2)),
        WIDTH,
        HEIGHT);
    setOnAction(_ -> add());
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            pane.requestFocus();
            event.consume();
          }
        });
    pane.getChildren().add(this);
    requestFocus();
    selectAll();
    focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                Platform.runLater(this::close);
              }
            });
    say(
        "Enter adds it. A host list such as "
            + (noun.equals("switch") ? "leaf" : noun)
            + "[1-8] adds several.",
        false);
  }

  private void add() {
    String typed = getText();
    String topology = session.view().topology();
    Edit edit =
        new Edit(
            "Add " + Words.brief(typed.strip()),
            (design, cluster) ->
                TopologyEdits.addUnits(topology, NewNames.expand(typed)).apply(design, cluster));
    if (typed.isBlank()) {
      surface.pane().requestFocus();
      return;
    }
    surface.expectSwitchesAt(pointer.world());
    session
        .tasks()
        .watch(
            session.edits().attempt(edit, null),
            _ -> {
              session.view().select(Selection.ofUnits(NewNames.expand(typed)));
              EffectNotice.offerSiblings(session, NewNames.expand(typed).getFirst());
              surface.pane().requestFocus();
            },
            refusal -> {
              surface.expectSwitchesAt(null);
              say(String.valueOf(refusal.getMessage()), true);
            });
  }

  private void say(String text, boolean refusal) {
    surface.hint(
        text,
        refusal,
        PointerState.at(surface, getLayoutX() - 16, getLayoutY() + HEIGHT - 10, false));
  }

  private void close() {
    surface.pane().getChildren().remove(this);
    surface.dismissHint();
  }
}
