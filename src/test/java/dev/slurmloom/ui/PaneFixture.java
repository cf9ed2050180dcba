package dev.slurmloom.ui;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Failures;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Shows a pane on a session with no display. A test fails if anything unexpected was thrown
 * meanwhile.
 */
public abstract class PaneFixture extends ApplicationTest {
  protected final FakePickers pickers = new FakePickers();

  /** The messages and refusals that the window would have shown. */
  protected final List<String> said = new CopyOnWriteArrayList<>();

  protected Session session;
  protected Actions actions;
  protected Stage stage;
  private final List<Throwable> faults = new CopyOnWriteArrayList<>();

  /** Builds what is under test, on the UI thread. */
  protected abstract Parent content();

  @Override
  public void start(Stage primary) {
    stage = primary;
    session = new Session(pickers);
    actions = new Actions(session);
    session.messages().listen(said::add);
    session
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
  void closeDialogsAndReportFaults() {
    release(new KeyCode[0]).release(new MouseButton[0]);
    settle();
    interact(
        () ->
            List.copyOf(Window.getWindows()).reversed().stream()
                .filter(window -> !window.equals(stage))
                .forEach(Window::hide));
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
      WaitForAsyncUtils.waitForFxEvents();
    } while (!onUi(() -> session.tasks().running().isEmpty()));
    interact(
        () ->
            Window.getWindows()
                .forEach(
                    window -> {
                      window.getScene().getRoot().applyCss();
                      window.getScene().getRoot().layout();
                    }));
  }

  protected void run(String action) {
    interact(() -> actions.get(action).run());
    settle();
  }

  protected <T> T onUi(Callable<T> query) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(query));
  }

  /** The design once it has settled. */
  protected Snapshot snapshot() {
    settle();
    return onUi(session::snapshot);
  }

  protected String text(String path) {
    return Designs.text(snapshot().design(), path);
  }
}
