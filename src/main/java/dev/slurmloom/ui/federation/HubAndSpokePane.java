package dev.slurmloom.ui.federation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.CubicCurve;

/** Cards on either side of one in the middle, each wired to it. */
final class HubAndSpokePane extends StackPane {
  /** With more cards the centre card goes to the top, where it is seen without scrolling. */
  private static final int CENTRED_UP_TO = 6;

  private record Spoke(Node card, boolean onLeft, CubicCurve wire) {}

  private final Node centre;
  private final Pane wires = new Pane();
  private final VBox left = new VBox(14);
  private final VBox right = new VBox(14);
  private final HBox row;
  private final List<Spoke> spokes = new ArrayList<>();

  HubAndSpokePane(Region centre) {
    this.centre = centre;
    centre.setMaxHeight(USE_PREF_SIZE);
    row = new HBox(64, left, centre, right);
    row.setAlignment(Pos.CENTER);
    Stream.of(left, right)
        .forEach(
            column -> {
              column.getStyleClass().add("members");
              column.setAlignment(Pos.CENTER);
            });
    wires.setManaged(false);
    getChildren().addAll(wires, row);
  }

  /**
   * @param joined whether it reaches the middle, or has a broken wire
   */
  void add(Node card, boolean joined) {
    boolean onLeft = spokes.size() % 2 == 0;
    CubicCurve wire = new CubicCurve();
    wire.getStyleClass().addAll("wire", joined ? "joined" : "broken");
    (onLeft ? left : right).getChildren().add(card);
    wires.getChildren().add(wire);
    spokes.add(new Spoke(card, onLeft, wire));
    row.setAlignment(spokes.size() > CENTRED_UP_TO ? Pos.TOP_CENTER : Pos.CENTER);
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    row.layout();
    Bounds hub = placeOf(centre);
    for (Spoke spoke : spokes) {
      Bounds card = placeOf(spoke.card());
      double from = spoke.onLeft() ? card.getMaxX() : card.getMinX();
      double to = spoke.onLeft() ? hub.getMinX() : hub.getMaxX();
      CubicCurve wire = spoke.wire();
      wire.setStartX(from);
      wire.setStartY(card.getCenterY());
      wire.setControlX1((from + to) / 2);
      wire.setControlY1(card.getCenterY());
      wire.setControlX2((from + to) / 2);
      wire.setControlY2(hub.getCenterY());
      wire.setEndX(to);
      wire.setEndY(hub.getCenterY());
    }
  }

  private Bounds placeOf(Node node) {
    return sceneToLocal(node.localToScene(node.getLayoutBounds()));
  }
}
