package dev.slurmloom.ui.nodes;

import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.open.StateCommand;
import dev.slurmloom.workspace.open.StateFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;

/**
 * Brings the state of the running cluster into the window: from files, the clipboard or a command.
 */
public final class StateFeed {
  /** The least time from one run of a command to the next. */
  static final Duration PAUSE = Duration.ofSeconds(30);

  private final Session session;
  private final KeptCommands kept;
  private final ReadOnlyStringWrapper repeating = new ReadOnlyStringWrapper("");
  private final ReadOnlyStringWrapper failure = new ReadOnlyStringWrapper("");
  private final Map<String, Long> lastRuns = new ConcurrentHashMap<>();
  private @Nullable Thread runner;
  private String unsavedCommand = "";
  private Runnable onArrival = () -> {};

  /** Files that were named before a design was open: for an import, or a federation's members. */
  private List<Path> waiting = List.of();

  public StateFeed(Session session, KeptCommands kept) {
    this.session = session;
    this.kept = kept;
    session.events().stateRequests().listen(this::open);
    session
        .events()
        .openings()
        .listen(
            _ -> {
              leaveDesign();
              List<Path> files = waiting;
              waiting = session.design().federation().isPresent() ? files : List.of();
              if (!files.isEmpty()) {
                Platform.runLater(() -> open(files));
              }
            });
    session
        .design()
        .openProperty()
        .subscribe(
            (_, open) -> {
              if (!open) {
                leaveDesign();
              }
            });
  }

  /** What to do once the user has asked for a state. */
  void setOnArrival(Runnable work) {
    onArrival = work;
  }

  /** The command that is being repeated; empty if none is. */
  ReadOnlyStringProperty repeatingProperty() {
    return repeating.getReadOnlyProperty();
  }

  /** Why the last run of the command gave no state; empty if it gave one. */
  ReadOnlyStringProperty failureProperty() {
    return failure.getReadOnlyProperty();
  }

  /** The command that the user last typed for this design; may be empty. */
  String keptCommand() {
    return key().map(kept.read()).filter(line -> !line.isEmpty()).orElse(unsavedCommand);
  }

  private Optional<String> key() {
    return session
        .design()
        .folder()
        .map(folder -> "state-command." + folder.path().toAbsolutePath().normalize());
  }

  void open(List<Path> files) {
    if (!session.design().openProperty().get()) {
      waiting = files;
    } else if (!files.isEmpty()) {
      take(() -> StateFiles.read(files));
    }
  }

  void paste() {
    String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    take(() -> new StateFiles(List.of(SourceText.ofText("the pasted text", text)), Instant.now()));
  }

  private void take(Supplier<StateFiles> listings) {
    session
        .tasks()
        .watch(
            session
                .edits()
                .restate(snapshot -> listings.get().applyTo(snapshot))
                .thenRun(
                    () -> {
                      stop();
                      failure.set("");
                      announce();
                    }));
  }

  private void announce() {
    session.view().colourModeProperty().set(ColourMode.STATE);
    session.view().paneRequests().send(NodesPane.TITLE);
    onArrival.run();
  }

  /** Only ever called for a click or a key of the user's. */
  void repeat(String line) {
    stop();
    unsavedCommand = line;
    key().ifPresent(key -> kept.write().accept(key, line));
    repeating.set(line);
    failure.set("");
    announce();
    runner =
        Thread.ofPlatform().name("slurmloom-state").daemon().start(() -> runUntilStopped(line));
  }

  void stop() {
    if (runner != null) {
      runner.interrupt();
      runner = null;
    }
    repeating.set("");
  }

  void forget() {
    stop();
    failure.set("");
    session.tasks().watch(session.edits().restate(snapshot -> snapshot.withState(null)));
    colourAsBefore();
  }

  private void leaveDesign() {
    stop();
    failure.set("");
    unsavedCommand = "";
    colourAsBefore();
  }

  private void colourAsBefore() {
    if (session.view().colourModeProperty().get() == ColourMode.STATE) {
      session.view().colourModeProperty().set(ColourMode.ISLAND);
    }
  }

  /** On a thread of its own. Stopping and starting again does not shorten the pause. */
  private void runUntilStopped(String line) {
    Thread self = Thread.currentThread();
    try {
      while (!self.isInterrupted()) {
        Long last = lastRuns.get(line);
        Thread.sleep(last == null ? Duration.ZERO : PAUSE.minusNanos(System.nanoTime() - last));
        lastRuns.put(line, System.nanoTime());
        Instant asked = Instant.now();
        try {
          StateFiles printed = new StateFiles(List.of(new StateCommand(line).run()), asked);
          Platform.runLater(() -> ifCurrent(self, () -> show(self, printed)));
        } catch (InputException cause) {
          Platform.runLater(() -> ifCurrent(self, () -> failure.set(cause.getMessage())));
        }
        lastRuns.put(line, System.nanoTime());
      }
    } catch (InterruptedException _) {
      self.interrupt();
    }
  }

  private void show(Thread from, StateFiles printed) {
    session
        .tasks()
        .watch(
            session.edits().restate(printed::applyTo),
            _ -> ifCurrent(from, () -> failure.set("")),
            cause -> ifCurrent(from, () -> failure.set(String.valueOf(cause.getMessage()))));
  }

  private void ifCurrent(Thread from, Runnable work) {
    if (from.equals(runner)) {
      work.run();
    }
  }
}
