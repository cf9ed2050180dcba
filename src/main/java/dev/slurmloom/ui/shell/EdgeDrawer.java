package dev.slurmloom.ui.shell;

import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/** A pane at one edge that can be resized by its border and put away, and remembers both. */
final class EdgeDrawer extends BorderPane {
  /** The most of its parent that a drawer at the side may take. */
  private static final double MAX_SHARE = 0.425;

  /** What the bottom drawer leaves for the figures and a picture that can still be read. */
  private static final double LEFT_ABOVE = 230;

  private static final double MIN_SIZE = 120;

  /** In less room than this, a third for the bottom drawer leaves the picture under half. */
  private static final double SHORT = 760;

  /** What the bars round the picture take from its half. */
  private static final double BARS = 184;

  enum Kind {
    OUTLINE("outline", Side.LEFT, 220, "Shortcut+B"),
    INSPECTOR("inspector", Side.RIGHT, 284, "Shortcut+Shift+B"),
    DOCK("bottom panes", Side.BOTTOM, 0, "Shortcut+J");

    private final String noun;
    private final Side side;
    private final double size;
    private final String key;

    /**
     * @param size 0 for a share of the window, until the user chooses one
     */
    Kind(String noun, Side side, double size, String key) {
      this.noun = noun;
      this.side = side;
      this.size = size;
      this.key = key;
    }
  }

  private final Kind kind;
  private final DoubleProperty size;
  private final BooleanProperty enlarged = new SimpleBooleanProperty();
  private final BooleanProperty inUse = new SimpleBooleanProperty();

  EdgeDrawer(Kind kind, Region content, Actions actions, WindowPreferences preferences) {
    this.kind = kind;
    String id = kind.name().toLowerCase(Locale.ROOT);
    size = new SimpleDoubleProperty(preferences.number(id + ".size", kind.size));
    size.subscribe((_, pixels) -> preferences.set(id + ".size", pixels));
    setVisible(preferences.flag(id + ".shown", true));
    visibleProperty().subscribe((_, shown) -> preferences.set(id + ".shown", shown));
    managedProperty().bind(visibleProperty());
    actions
        .add(
            "show-" + id,
            MenuSection.VIEW_PANES,
            "Show the " + kind.noun,
            () -> setVisible(!isVisible()))
        .key(kind.key)
        .checkedWhen(visibleProperty());

    content.setMinSize(0, 0);
    setCenter(content);
    switch (kind.side) {
      case LEFT -> setRight(grip());
      case RIGHT -> setLeft(grip());
      case TOP, BOTTOM -> setTop(grip());
    }
    ObservableValue<Number> room =
        parentProperty()
            .flatMap(
                parent ->
                    upright()
                        ? ((Region) parent).widthProperty()
                        : ((Region) parent).heightProperty())
            .orElse(0);
    DoubleBinding wanted =
        Bindings.createDoubleBinding(
            () -> within(room.getValue().doubleValue()), size, enlarged, inUse, room);
    (upright() ? prefWidthProperty() : prefHeightProperty()).bind(wanted);
    setMinSize(0, 0);
  }

  /** While true, it takes all the room that it may. */
  BooleanProperty enlargedProperty() {
    return enlarged;
  }

  /** In a short window, the picture comes first until this is true. */
  BooleanProperty inUseProperty() {
    return inUse;
  }

  private double within(double room) {
    double most = upright() ? room * MAX_SHARE : Math.max(room / 2, room - LEFT_ABOVE);
    double chosen =
        size.get() > 0 ? size.get() : inUse.get() || room >= SHORT ? room * 0.33 : room / 2 - BARS;
    return Math.rint(enlarged.get() ? most : Math.min(Math.max(MIN_SIZE, chosen), most));
  }

  private boolean upright() {
    return kind.side.isVertical();
  }

  private Node grip() {
    Region grip = new Region();
    grip.getStyleClass().addAll("grip", kind.side.name().toLowerCase(Locale.ROOT));
    grip.setCursor(upright() ? Cursor.H_RESIZE : Cursor.V_RESIZE);
    grip.setOnMouseDragged(
        event -> {
          Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
          enlarged.set(false);
          size.set(
              Math.max(
                  MIN_SIZE,
                  switch (kind.side) {
                    case LEFT -> at.getX();
                    case RIGHT -> getWidth() - at.getX();
                    case TOP, BOTTOM -> getHeight() - at.getY();
                  }));
        });
    return grip;
  }
}
