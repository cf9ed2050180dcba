package dev.slurmloom.ui.shell;

import dev.slurmloom.release.Release;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.FigureWarnings;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.DesignFolder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * One line above the canvas, such as "This folder is read-only", with a link to the remedy. It
 * shows the most urgent, and unfolds to the others.
 */
final class DesignBanners extends VBox {
  /** Only a caution can be dismissed, until the design is opened again. */
  private record Banner(String tone, String text, String button, Runnable work) {}

  private static final List<String> URGENCY = List.of("alert", "caution", "note");

  private final Session session;
  private final Actions actions;
  private final FolderWatch watch;
  private final Set<String> dismissed = new HashSet<>();
  private List<Banner> shown = List.of();
  private boolean unfolded;

  DesignBanners(Session session, Actions actions, FolderWatch watch) {
    this.session = session;
    this.actions = actions;
    this.watch = watch;
    session
        .events()
        .openings()
        .listen(
            _ -> {
              dismissed.clear();
              unfolded = false;
              draw();
            });
    session.snapshotProperty().subscribe(this::update);
    session.design().folderProperty().subscribe(this::update);
    watch.newsProperty().subscribe(this::update);
  }

  private void update() {
    List<Banner> banners =
        session.design().openProperty().get() ? current(session.snapshot()) : List.of();
    if (!texts(banners).equals(texts(shown))) {
      shown = banners;
      draw();
    }
  }

  private static List<String> texts(List<Banner> banners) {
    return banners.stream().map(Banner::text).toList();
  }

  private void draw() {
    List<HBox> rows = shown.stream().limit(unfolded ? shown.size() : 1).map(this::row).toList();
    getChildren().setAll(rows);
    if (shown.size() > 1) {
      Hyperlink fold =
          Buttons.link(
              unfolded ? "Fewer" : shown.size() - 1 + " more",
              () -> {
                unfolded = !unfolded;
                draw();
                lookup("#fold-banners").requestFocus();
              });
      fold.setId("fold-banners");
      fold.setMinWidth(USE_PREF_SIZE);
      if (!unfolded) {
        Labels.hint(fold, String.join("\n", texts(shown.subList(1, shown.size()))));
      }
      rows.getFirst().getChildren().add(3, fold);
    }
  }

  private List<Banner> current(Snapshot snapshot) {
    List<Banner> banners = new ArrayList<>();
    session
        .design()
        .federation()
        .ifPresent(
            open ->
                banners.add(
                    new Banner(
                        "note",
                        "A member of federation "
                            + open.federation().name()
                            + ". Its jobs run here or in a sibling, never across both.",
                        "Back to the federation",
                        actions.get("show-federation")::run)));
    String news = watch.newsProperty().get();
    if (!news.isEmpty()) {
      banners.add(new Banner("alert", news, "Reload", actions.get("reload")::run));
    }
    session
        .design()
        .folder()
        .flatMap(DesignFolder::readOnlyReason)
        .ifPresent(
            reason ->
                banners.add(
                    new Banner("caution", reason, "Work on a copy…", actions.get("save-as")::run)));
    FigureWarnings.onTopology(snapshot.analysis())
        .ifPresent(
            caveat ->
                banners.add(
                    new Banner(
                        "caution",
                        caveat,
                        "See why",
                        () -> session.view().paneRequests().send("Problems"))));
    FigureWarnings.onManagedFiles(snapshot.design())
        .ifPresent(
            caveat ->
                banners.add(
                    new Banner(
                        "caution",
                        caveat,
                        "Copy lines or a patch",
                        () -> session.view().paneRequests().send("Changes"))));
    if (snapshot.releaseAssumed()) {
      Release release = snapshot.release();
      banners.add(
          new Banner(
              "note",
              "Slurm "
                  + release
                  + " is assumed. If you run another release, choose it in the toolbar.",
              "It is " + release,
              () -> session.edits().setRelease(release)));
    }
    banners.removeIf(banner -> dismissed.contains(banner.text));
    banners.sort(Comparator.comparingInt(banner -> URGENCY.indexOf(banner.tone)));
    return banners;
  }

  private HBox row(Banner banner) {
    Label text =
        new Label(
            banner.text,
            new FontIcon(banner.tone.equals("note") ? Feather.INFO : Feather.ALERT_TRIANGLE));
    // An alert is never cut short.
    text.setWrapText(unfolded || banner.tone.equals("alert"));
    Labels.hint(text, banner.text);
    text.setMinHeight(USE_PREF_SIZE);
    text.setMinWidth(0);
    Hyperlink button = Buttons.link(banner.button, banner.work);
    button.setMinWidth(USE_PREF_SIZE);
    HBox row = new HBox(text, Labels.spacer(), button);
    row.getStyleClass().addAll("banner", banner.tone);
    if (banner.tone.equals("caution")) {
      row.getChildren().add(Buttons.icon(Feather.X, "Dismiss", () -> dismiss(banner)));
    }
    return row;
  }

  private void dismiss(Banner banner) {
    dismissed.add(banner.text);
    update();
  }
}
