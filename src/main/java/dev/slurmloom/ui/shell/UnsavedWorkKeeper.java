package dev.slurmloom.ui.shell;

import dev.slurmloom.design.Design;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.save.CrashRecovery;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved edits as they are made, and offers back what a crash left. */
final class UnsavedWorkKeeper {
  /** So that a run of typing is written once. */
  private static final long DELAY_MILLIS = 300;

  /** A large design is written less often, so that writing it takes little from the typing. */
  private static final int PAUSE_PER_WRITE = 10;

  private static final long MOST_DELAY_MILLIS = 2000;

  private final Session session;
  private final CrashRecovery rescue;
  private final ScheduledExecutorService writer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("rescue").daemon().factory());
  private final AtomicReference<@Nullable Runnable> pending = new AtomicReference<>();
  private boolean warned;
  private volatile long lastWriteMillis;

  UnsavedWorkKeeper(Session session, CrashRecovery rescue) {
    this.session = session;
    this.rescue = rescue;
    session.snapshotProperty().subscribe(this::changed);
    session.design().editedProperty().subscribe(this::changed);
  }

  void offerBack(OpenActions opening) {
    session
        .tasks()
        .run(
            "Looking for unsaved work",
            rescue::newestOrphan,
            found -> found.ifPresent(orphan -> offer(orphan, opening)));
  }

  /** The user has quit on purpose, so the copy is deleted. */
  void standDown() {
    pending.set(null);
    writer.close();
    attempt(rescue::forget);
  }

  private void offer(CrashRecovery.Orphan orphan, OpenActions opening) {
    DesignFolder folder = orphan.document().folder();
    String when =
        DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.UK)
            .withZone(ZoneId.systemDefault())
            .format(orphan.written());
    Dialogs.ask(
        "Restore unsaved work?",
        "slurmloom stopped on "
            + when
            + " before "
            + (folder == null ? "a new design was" : "changes to " + folder.path() + " were")
            + " saved. Cancel keeps the offer for next time.",
        new Dialogs.Choice("Restore", () -> opening.thenLeave(() -> restore(orphan, opening))),
        new Dialogs.Choice("Discard", orphan::discard));
  }

  /** The old copy goes only once this window's own is written. */
  private void restore(CrashRecovery.Orphan orphan, OpenActions opening) {
    OpenedDesign document = orphan.document();
    session
        .tasks()
        .watch(
            opening
                .show(() -> OpenActions.load(document, null))
                .thenRun(
                    () ->
                        writer.execute(
                            () ->
                                attempt(
                                    () -> {
                                      rescue.keep(document.design(), document.folder());
                                      orphan.discard();
                                    }))));
  }

  private void changed() {
    Design design = session.snapshot().design();
    DesignFolder folder = session.design().folder().orElse(null);
    Runnable work =
        session.design().editedProperty().get()
            ? () -> rescue.keep(design, folder)
            : rescue::forget;
    if (!writer.isShutdown() && pending.getAndSet(work) == null) {
      var _ =
          writer.schedule(
              () -> Optional.ofNullable(pending.getAndSet(null)).ifPresent(this::attempt),
              Math.clamp(PAUSE_PER_WRITE * lastWriteMillis, DELAY_MILLIS, MOST_DELAY_MILLIS),
              TimeUnit.MILLISECONDS);
    }
  }

  private void attempt(Runnable work) {
    try {
      long start = System.nanoTime();
      work.run();
      lastWriteMillis = (System.nanoTime() - start) / 1_000_000;
    } catch (WriteException e) {
      if (!warned) {
        warned = true;
        Platform.runLater(
            () -> session.say("Unsaved edits would not survive a crash. " + e.getMessage()));
      }
    }
  }
}
