package dev.slurmloom.ui;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Failures;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * Shows a pane on a session with no display. A test fails if anything unexpected was thrown
 * meanwhile.
 */
public abstract class PaneFixture extends WindowRobot {
  protected final FakePickers pickers = new FakePickers();

  /** The messages and refusals that the window would have shown. */
  protected final List<String> said = new CopyOnWriteArrayList<>();

  protected Session session;
  protected Actions actions;
  protected Stage stage;
  private final List<Throwable> faults = new CopyOnWriteArrayList<>();

  /** Builds what is under test, on the UI thread. */
  protected abstract Parent content();

  @BeforeEach
  void showWindow() {
    interact(this::show);
    targetWindow(stage);
  }

  private void show() {
    stage = new Stage();
    session = new Session(pickers, Platform::runLater);
    actions = new Actions(session);
    session.events().messages().listen(said::add);
    session
        .events()
        .failures()
        .listen(
            failure -> {
              said.add(String.valueOf(failure.getMessage()));
              if (!Failures.isExpected(failure)) {
                faults.add(failure);
              }
            });
    if (Application.getUserAgentStylesheet() == null) {
      Theme.set(false);
    }
    Scene scene = new Scene(content(), 1280, 720);
    Theme.style(scene);
    actions.install(scene);
    stage.setScene(scene);
    stage.setX(0);
    stage.setY(0);
    stage.show();
    stage.requestFocus();
  }

  @AfterEach
  void closeWindowsAndReportFaults() {
    release(new KeyCode[0]).release(new MouseButton[0]);
    settle();
    interact(() -> List.copyOf(Window.getWindows()).reversed().forEach(Window::hide));
    if (!faults.isEmpty()) {
      throw new AssertionError("The window met a fault", faults.getFirst());
    }
  }

  /** For a test that provokes faults on purpose. */
  protected List<Throwable> takeFaults() {
    List<Throwable> taken = List.copyOf(faults);
    faults.clear();
    return taken;
  }

  protected void open(Design design) {
    open(OpenedDesign.unsaved(design));
  }

  protected void open(OpenedDesign document) {
    Snapshot snapshot = Snapshot.of(document.design());
    interact(() -> session.show(document, snapshot));
    settle();
  }

  /** Waits until no background work is left. */
  protected void settle() {
    do {
      awaitFrame();
    } while (!onUi(() -> session.tasks().running().isEmpty()));
    awaitFrame();
  }

  protected void run(String action) {
    interact(() -> actions.get(action).run());
    settle();
  }

  /** The design once it has settled. */
  protected Snapshot snapshot() {
    settle();
    return onUi(session::snapshot);
  }

  protected String text(String path) {
    return Designs.text(snapshot().design(), path);
  }

  protected Selection selection() {
    settle();
    return onUi(session.view()::selection);
  }

  /** Drags, and keeps the button down. */
  protected void carry(Point2D from, Point2D to, MouseButton button) {
    jump(from);
    press(button);
    jump(from.midpoint(to));
    jump(to);
    settle();
  }

  protected void carry(Point2D from, Point2D to) {
    carry(from, to, MouseButton.PRIMARY);
  }

  protected void letGo() {
    release(new MouseButton[0]);
    settle();
  }

  protected void dragAndDrop(Point2D from, Point2D to) {
    carry(from, to);
    letGo();
  }

  protected void click(Point2D point, MouseButton... buttons) {
    jump(point);
    clickOn(buttons);
    settle();
  }

  /** The headless robot leaves keys out of its mouse events, so this goes to the canvas itself. */
  protected void send(Node canvas, EventType<MouseEvent> type, Point2D screen, boolean shift) {
    interact(
        () -> {
          Point2D scene = canvas.localToScene(canvas.screenToLocal(screen));
          canvas.fireEvent(
              new MouseEvent(
                  type,
                  scene.getX(),
                  scene.getY(),
                  screen.getX(),
                  screen.getY(),
                  MouseButton.PRIMARY,
                  1,
                  shift,
                  false,
                  false,
                  false,
                  true,
                  false,
                  false,
                  false,
                  false,
                  false,
                  null));
        });
  }
}
