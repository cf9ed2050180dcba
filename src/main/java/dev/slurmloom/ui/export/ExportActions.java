package dev.slurmloom.ui.export;

import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.save.DesignFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;

/** A window's exports, and the folder of the last one, which verifying starts from. */
public final class ExportActions {
  private final Session session;
  private final Map<Optional<Path>, Path> lastByHome = new HashMap<>();

  public ExportActions(Session session, Actions actions) {
    this.session = session;
    session.events().openings().listen(_ -> lastByHome.remove(Optional.<Path>empty()));
    actions
        .add("export", MenuSection.FILE_EXPORT, "Export…", this::export)
        .key("Shortcut+E")
        .icon(Feather.UPLOAD)
        .hint("Writes Slurm's files, the manifest and the rollout to a folder.")
        .enabledWhen(session.design().openProperty().or(session.design().hasFederation()));
  }

  /** Where what is open was last exported to, or else would be. */
  public Optional<Path> usualFolder() {
    return Optional.ofNullable(lastByHome.get(home())).or(() -> home().map(ExportActions::beside));
  }

  private void export() {
    if (session.design().openProperty().get()) {
      session
          .edits()
          .whenSettled(() -> show(ClusterSet.of(session.design().folder(), session.snapshot())));
    } else {
      session
          .design()
          .federation()
          .ifPresent(open -> session.tasks().run("Reading the members", open::read, this::show));
    }
  }

  private void show(ClusterSet clusters) {
    Optional<Path> home = home();
    new ExportDialog(session, clusters, usualFolder(), folder -> lastByHome.put(home, folder))
        .show();
  }

  private Optional<Path> home() {
    return session.design().openProperty().get()
        ? session.design().folder().map(DesignFolder::path)
        : session.design().federation().map(open -> open.federation().folder());
  }

  /** The default folder. It is always the same, so an export is compared with the last. */
  private static Path beside(Path home) {
    String name = home.getFileName() + "-export";
    boolean system =
        home.startsWith("/etc") || home.getParent() == null || !Files.isWritable(home.getParent());
    return system ? Path.of(System.getProperty("user.home"), name) : home.resolveSibling(name);
  }
}
