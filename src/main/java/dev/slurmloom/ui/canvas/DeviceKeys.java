package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.pick.ArrowDirection;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.input.KeyEvent;

/**
 * The arrow keys walk the selection from device to device; with Shift they extend it, and with the
 * shortcut key they pan. Esc selects nothing.
 */
record DeviceKeys(DeviceCanvas canvas, Session session) {
  private static final double PAN = 80;

  void install() {
    canvas.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.isConsumed() || !canvas.isFocused()) {
            return;
          }
          switch (event.getCode()) {
            case LEFT, RIGHT, UP, DOWN ->
                arrow(ArrowDirection.valueOf(event.getCode().name()), event);
            case ESCAPE -> session.view().select(Selection.NONE);
            default -> {
              return;
            }
          }
          event.consume();
        });
  }

  private void arrow(ArrowDirection direction, KeyEvent event) {
    if (event.isShortcutDown()) {
      canvas.viewport().pan(-PAN * direction.dx(), -PAN * direction.dy());
      return;
    }
    Selection now = session.view().selection();
    Map<String, Box> places = canvas.picture().places();
    Optional<Box> from =
        now.devicesAndNodes().stream()
            .map(places::get)
            .filter(Objects::nonNull)
            .reduce((_, later) -> later);
    List<String> names = Hostlist.sort(places.keySet());
    from.map(
            box ->
                direction.next(
                    box, names.stream(), name -> Objects.requireNonNull(places.get(name))))
        .orElseGet(() -> names.stream().findFirst())
        .map(name -> Selection.ofDevices(List.of(name), session.snapshot().cluster()))
        .ifPresent(
            next -> session.view().reveal(event.isShiftDown() ? now.minus(next).plus(next) : next));
  }
}
