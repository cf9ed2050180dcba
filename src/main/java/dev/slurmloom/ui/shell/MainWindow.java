package dev.slurmloom.ui.shell;

import dev.slurmloom.ui.federation.FederationPane;
import dev.slurmloom.ui.nodes.StateFeed;
import dev.slurmloom.ui.nodes.StateSummary;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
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
  private final WindowPreferences preferences;
  private final OpenActions opening;
  private final UnsavedWorkKeeper guard;
  private final BooleanProperty starting = new SimpleBooleanProperty();

  /**
   * @param stateFolder where the window's size, the recent designs and unsaved work are kept
   */
  public MainWindow(Session session, Actions actions, Stage stage, Path stateFolder) {
    this.session = session;
    this.actions = actions;
    this.stage = stage;
    getStylesheets().add(Theme.sheet(MainWindow.class, "shell.css"));
    preferences = new WindowPreferences(stateFolder.resolve("window.properties"));
    AppearanceActions.register(session, actions, preferences);
    SaveActions saving = new SaveActions(session, actions);
    opening = new OpenActions(session, actions, saving, preferences);
    guard = new UnsavedWorkKeeper(session, new CrashRecovery(stateFolder.resolve("unsaved")));
    FolderWatch watch = new FolderWatch(session, actions, stage.showingProperty());
    HistoryActions.register(session, actions);

    StateFeed state = new StateFeed(session, preferences.keptCommands());
    DesignPanes workbench =
        new DesignPanes(
            session, actions, preferences, new DesignBanners(session, actions, watch), state);
    FindBox find = new FindBox(session, actions, workbench);
    FederationPane federation = new FederationPane(session, actions);
    HelpActions.register(actions);
    actions
        .add("quit", MenuSection.FILE_CLOSE, "Quit", () -> saving.thenLeave(this::quit))
        .key("Shortcut+Q")
        .always();

    BorderPane working = new BorderPane(workbench);
    working.setTop(new MainToolBar(session, actions, find.field()));
    working.visibleProperty().bind(session.design().openProperty());
    StartPage start = new StartPage(session, actions, preferences);
    start
        .visibleProperty()
        .bind(
            session
                .design()
                .openProperty()
                .not()
                .and(starting.not())
                .and(federation.visibleProperty().not()));
    setTop(new MainMenuBar(session, actions, preferences));
    setCenter(new StackPane(working, start, federation, new NoticeStack(session)));
    setBottom(new MainStatusBar(session, new StateSummary(session, state)));

    getChildren().add(new FocusRing());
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
    stage.setWidth(Math.min(preferences.number("width", 1600), screen.getWidth()));
    stage.setHeight(Math.min(preferences.number("height", 1000), screen.getHeight()));
    // Left to itself, a window as high as the screen is placed with its title bar above it.
    stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
    stage.setMaximized(preferences.flag("maximized", false));
  }

  void startEmpty() {
    guard.offerBack(opening);
  }

  /** Holds the start page back until it is known whether the design opens. */
  void startWith(Callable<OpenActions.Loaded> first) {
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
                .filter(action -> action.section() == MenuSection.VIEW_TABS)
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
        + SaveActions.nameOf(session)
        + " – slurmloom";
  }

  private void quit() {
    if (!stage.isMaximized()) {
      preferences.set("width", stage.getWidth());
      preferences.set("height", stage.getHeight());
    }
    preferences.set("maximized", stage.isMaximized());
    preferences.store();
    guard.standDown();
    stage.hide();
  }
}
