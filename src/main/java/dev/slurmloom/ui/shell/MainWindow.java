package dev.slurmloom.ui.shell;

import dev.slurmloom.ui.federation.FederationPane;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Section;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.save.CrashRecovery;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Everything in the window, put together. */
public final class MainWindow extends BorderPane {
  private final Session session;
  private final Actions actions;
  private final Stage stage;
  private final Remembered remembered;
  private final Opening opening;
  private final CrashGuard guard;
  private final BooleanProperty starting = new SimpleBooleanProperty();

  /**
   * @param stateFolder where the window's size, the recent designs and unsaved work are kept
   */
  public MainWindow(Session session, Actions actions, Stage stage, Path stateFolder) {
    this.session = session;
    this.actions = actions;
    this.stage = stage;
    getStylesheets().add(Theme.sheet(MainWindow.class, "shell.css"));
    remembered = new Remembered(stateFolder.resolve("window.properties"));
    Appearance.register(session, actions, remembered);
    Saving saving = new Saving(session, actions);
    opening = new Opening(session, actions, saving, remembered);
    guard = new CrashGuard(session, new CrashRecovery(stateFolder.resolve("unsaved")));
    FolderWatch watch = new FolderWatch(session, actions, stage.showingProperty());
    HistoryActions.register(session, actions);

    Workbench workbench =
        new Workbench(session, actions, remembered, new Banners(session, actions, watch));
    FindBox find = new FindBox(session, actions, workbench);
    FederationPane federation = new FederationPane(session, actions);
    HelpActions.register(actions);
    actions
        .add("quit", Section.FILE_CLOSE, "Quit", () -> saving.thenLeave(this::quit))
        .key("Shortcut+Q")
        .always();

    BorderPane working = new BorderPane(workbench);
    working.setTop(new ToolStrip(session, actions, find.field()));
    working.visibleProperty().bind(session.design().openProperty());
    StartPage start = new StartPage(session, actions, remembered);
    start
        .visibleProperty()
        .bind(
            session
                .design()
                .openProperty()
                .not()
                .and(starting.not())
                .and(federation.visibleProperty().not()));
    setTop(new MenuStrip(session, actions, remembered));
    setCenter(new StackPane(working, start, federation, new Notices(session)));
    setBottom(new StatusLine(session));

    opening.acceptDropsOn(this);
    session.events().openings().listen(_ -> Platform.runLater(workbench::focusCanvas));
    stage
        .titleProperty()
        .bind(
            Bindings.createStringBinding(
                this::title,
                session.snapshotProperty(),
                session.design().folderProperty(),
                session.design().editedProperty(),
                session.design().federationProperty(),
                session.design().openProperty()));
    stage.getIcons().setAll(IntStream.of(32, 128).mapToObj(StartPage::icon).toList());
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          actions.get("quit").run();
        });
  }

  void restoreBounds() {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    stage.setMinWidth(Math.min(900, screen.getWidth()));
    stage.setMinHeight(Math.min(560, screen.getHeight()));
    stage.setWidth(Math.min(remembered.number("width", 1600), screen.getWidth()));
    stage.setHeight(Math.min(remembered.number("height", 1000), screen.getHeight()));
    // Left to itself, a window as high as the screen is placed with its title bar above it.
    stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
    stage.setMaximized(remembered.flag("maximized", false));
  }

  void startEmpty() {
    guard.offerBack(opening);
  }

  /** Holds the start page back until it is known whether the design opens. */
  void startWith(Callable<Opening.Loaded> first) {
    starting.set(true);
    session
        .tasks()
        .watch(
            opening
                .show(first)
                .whenComplete(
                    (_, _) -> {
                      starting.set(false);
                      guard.offerBack(opening);
                    }));
  }

  /** Brings each bottom pane forward for a second. */
  void tour(Runnable then) {
    Timeline steps = new Timeline();
    Stream.concat(
            actions.all().stream()
                .filter(action -> action.section() == Section.VIEW_TABS)
                .<Runnable>map(action -> action::run),
            Stream.of(then))
        .forEach(
            step ->
                steps
                    .getKeyFrames()
                    .add(
                        new KeyFrame(
                            Duration.seconds(steps.getKeyFrames().size() + 2), _ -> step.run())));
    steps.play();
  }

  private String title() {
    if (!session.design().openProperty().get()) {
      return session.design().federation().map(open -> open.federation().name() + " – ").orElse("")
          + "slurmloom";
    }
    return (session.design().editedProperty().get() ? "• " : "")
        + Saving.nameOf(session)
        + " – slurmloom";
  }

  private void quit() {
    if (!stage.isMaximized()) {
      remembered.set("width", stage.getWidth());
      remembered.set("height", stage.getHeight());
    }
    remembered.set("maximized", stage.isMaximized());
    remembered.store();
    guard.standDown();
    stage.hide();
  }
}
