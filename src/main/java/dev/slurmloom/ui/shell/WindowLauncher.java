package dev.slurmloom.ui.shell;

import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.DesignFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts the window. */
public final class WindowLauncher {
  private WindowLauncher() {}

  /** Returns once the window has closed, or at once with the reason why it cannot open. */
  public static Optional<String> run(
      List<Path> paths, ImportOptions options, @Nullable Release given, List<Path> state) {
    // Read while the toolkit starts.
    FutureTask<OpenActions.Loaded> first =
        new FutureTask<>(
            () -> OpenActions.withState(OpenActions.load(paths, options, given), state));
    if (!paths.isEmpty()) {
      Thread.ofPlatform().daemon().start(first);
    }
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    try {
      Platform.startup(
          () -> {
            try {
              MainWindow window = show(() -> closed.complete(true));
              if (paths.isEmpty()) {
                window.startEmpty();
              } else {
                window.startWith(() -> resultOf(first));
              }
            } catch (RuntimeException | LinkageError e) {
              closed.completeExceptionally(e);
            }
          });
    } catch (RuntimeException | LinkageError e) {
      return Optional.of(
          e instanceof UnsupportedOperationException
                  && String.valueOf(e.getMessage()).contains("DISPLAY")
              ? "the display does not answer"
              : "JavaFX did not start, as when GTK 3 is missing (" + e.getMessage() + ")");
    }
    closed.join();
    return Optional.empty();
  }

  /**
   * Shows a design and each pane in turn, so that an AOT cache made meanwhile holds their classes.
   */
  public static void rehearse(Path design) {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    OpenActions.Loaded loaded = OpenActions.load(DesignOpener.open(List.of(design)), null);
    Platform.startup(
        () -> {
          MainWindow window = show(() -> {});
          window.startWith(() -> loaded);
          window.tour(() -> done.complete(true));
        });
    done.orTimeout(2, TimeUnit.MINUTES).join();
  }

  private static MainWindow show(Runnable onClosed) {
    SystemPickers pickers = new SystemPickers();
    Session session = new Session(pickers, Platform::runLater);
    session
        .design()
        .folderProperty()
        .subscribe(
            (was, now) -> {
              if (!now.map(DesignFolder::path).equals(was.map(DesignFolder::path))) {
                now.ifPresent(pickers::startIn);
              }
            });
    Actions actions = new Actions(session);
    Thread.setDefaultUncaughtExceptionHandler(
        (_, fault) -> Platform.runLater(() -> session.events().failures().send(fault)));
    Stage stage = new Stage();
    MainWindow window = new MainWindow(session, actions, stage, stateFolder());
    Scene scene = new Scene(window);
    Theme.style(scene);
    actions.install(scene);
    stage.setScene(scene);
    stage.setOnHidden(_ -> onClosed.run());
    window.restoreBounds();
    stage.show();
    return window;
  }

  private static OpenActions.Loaded resultOf(FutureTask<OpenActions.Loaded> task)
      throws InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    }
  }

  private static Path stateFolder() {
    String state = System.getenv().getOrDefault("XDG_STATE_HOME", "");
    return (state.isEmpty()
            ? Path.of(System.getProperty("user.home"), ".local", "state")
            : Path.of(state))
        .resolve("slurmloom");
  }
}
