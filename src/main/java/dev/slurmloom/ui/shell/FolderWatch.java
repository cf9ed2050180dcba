package dev.slurmloom.ui.shell;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.DesignFolder;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Notices when someone else changes the open design's files. It polls, since change events do not
 * cross NFS.
 */
final class FolderWatch {
  private static final Duration PERIOD = Duration.seconds(1);

  /**
   * One poll. {@code fresh} is null if nothing changed, or if {@code trouble} kept it from being
   * read.
   */
  private record Look(String stamp, @Nullable DesignFolder fresh, String trouble) {}

  private record Reloaded(List<String> remarks, DesignFolder fresh) {}

  private final Session session;
  private final StringProperty news = new SimpleStringProperty("");
  private String lastStamp = "";
  private boolean looking;

  FolderWatch(Session session, Actions actions, ObservableValue<Boolean> active) {
    this.session = session;
    actions
        .add("reload", MenuSection.FILE_SAVE, "Reload from disk", this::reload)
        .key("F5")
        .hint("Takes the files as they are on the disk. Undo brings your edits back.")
        .enabledWhen(session.design().folderProperty().map(Optional::isPresent));
    session
        .design()
        .folderProperty()
        .subscribe(
            () -> {
              lastStamp = "";
              news.set("");
            });
    Timeline ticks =
        new Timeline(new KeyFrame(PERIOD, _ -> session.design().folder().ifPresent(this::poll)));
    ticks.setCycleCount(Animation.INDEFINITE);
    active.subscribe(
        on -> {
          if (on) {
            ticks.play();
          } else {
            ticks.stop();
          }
        });
  }

  /** What has happened on the disk and could not simply be taken over; empty if nothing. */
  ReadOnlyStringProperty newsProperty() {
    return news;
  }

  private void reload() {
    session.design().folder().ifPresent(this::reload);
  }

  private void reload(DesignFolder folder) {
    BooleanSupplier wanted = session.edits().stillWanted();
    session
        .tasks()
        .run(
            "Reloading",
            () ->
                new Reloaded(
                    OpenActions.completeWrites(folder.opened()), DesignOpener.reread(folder)),
            reloaded -> {
              if (wanted.getAsBoolean()) {
                reloaded.remarks.forEach(session::say);
                take(reloaded.fresh);
              }
            });
  }

  private void poll(DesignFolder folder) {
    if (looking) {
      return;
    }
    looking = true;
    String known = lastStamp;
    session
        .tasks()
        .watch(
            CompletableFuture.supplyAsync(() -> look(folder, known))
                .whenCompleteAsync((_, _) -> looking = false, Platform::runLater)
                .thenAccept(look -> session.edits().whenSettled(() -> settle(folder, look))));
  }

  private static Look look(DesignFolder folder, String known) {
    String stamp = folder.stamp();
    try {
      return new Look(stamp, stamp.equals(known) ? null : DesignOpener.reread(folder), "");
    } catch (InputException e) {
      return new Look(stamp, null, String.valueOf(e.getMessage()));
    }
  }

  private void settle(DesignFolder folder, Look look) {
    boolean unread = look.fresh == null && look.trouble.isEmpty();
    if (unread
        || !session.design().folder().equals(Optional.of(folder))
        || look.stamp.equals(lastStamp)) {
      return;
    }
    lastStamp = look.stamp;
    DesignFolder fresh = look.fresh;
    if (fresh == null) {
      news.set("The files on the disk can no longer be opened. " + look.trouble);
    } else if (folder.holds(fresh.saved())) {
      news.set("");
    } else if (session.design().editedProperty().get()) {
      news.set("Someone else has changed the files on the disk since you began editing.");
    } else {
      take(fresh);
    }
  }

  private void take(DesignFolder fresh) {
    session
        .tasks()
        .watch(session.edits().reload(fresh).thenRun(() -> session.say("Reloaded from the disk.")));
  }
}
