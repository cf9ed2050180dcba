package dev.slurmloom.ui.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What the window offers while nothing is open. */
final class StartPage extends ScrollPane {
  private final Session session;

  StartPage(Session session, Actions actions, WindowPreferences preferences) {
    this.session = session;
    getStyleClass().add("start-page");
    setFitToWidth(true);
    setFitToHeight(true);
    // Built on first sight, since a design given on the command line never shows it.
    visibleProperty()
        .subscribe(
            shown ->
                Platform.runLater(
                    () -> setContent(isVisible() ? page(actions, preferences) : null)));
  }

  static Image icon(int pixels) {
    return new Image(
        requireNonNull(StartPage.class.getResource("/icons/slurmloom-" + pixels + ".png"))
            .toExternalForm());
  }

  static String abbreviated(Path path) {
    Path home = Path.of(System.getProperty("user.home"));
    return path.startsWith(home) && home.getNameCount() > 0
        ? "~/" + home.relativize(path)
        : path.toString();
  }

  private Node page(Actions actions, WindowPreferences preferences) {
    ImageView logo = new ImageView(icon(128));
    logo.setFitWidth(64);
    logo.setFitHeight(64);
    HBox title =
        new HBox(
            16,
            logo,
            new VBox(
                2,
                Labels.styled("slurmloom", "title-1"),
                Labels.muted(
                    "See a Slurm cluster's fabric and partitions, fix what is wrong, and export"
                        + " it.")));
    title.setAlignment(Pos.CENTER_LEFT);
    HBox buttons = new HBox(8);
    Stream.of("new", "open", "open-folder", "generate", "import")
        .flatMap(id -> actions.find(id).stream())
        .filter(action -> action.enabledProperty().get())
        .forEach(action -> buttons.getChildren().add(action.button(action.labelProperty().get())));
    buttons.getChildren().getFirst().getStyleClass().add("accent");
    HBox lists = new HBox(32, recent(preferences), samples());
    VBox page =
        new VBox(
            26,
            title,
            new VBox(
                10,
                buttons,
                Labels.muted(
                    "Or drop a folder, a slurm.conf, a topology file or an InfiniBand dump here.")),
            lists);
    page.setMaxSize(780, USE_PREF_SIZE);
    StackPane centred = new StackPane(page);
    centred.setPadding(new Insets(24));
    return centred;
  }

  private VBox recent(WindowPreferences preferences) {
    VBox list = column("Recent");
    for (List<Path> paths : preferences.recent()) {
      Path first = paths.getFirst();
      list.getChildren()
          .add(entry(paths, abbreviated(requireNonNullElse(first.getParent(), first))));
    }
    if (preferences.recent().isEmpty()) {
      list.getChildren()
          .add(
              Labels.styled(
                  "Designs that you open will be listed here.", "text-muted", "entry-gap"));
    }
    return list;
  }

  private VBox samples() {
    VBox list = column("Samples");
    session
        .tasks()
        .run(
            "Listing the samples",
            SampleDesigns::all,
            samples ->
                samples.forEach(
                    sample ->
                        list.getChildren().add(entry(List.of(sample.folder()), sample.summary()))));
    return list;
  }

  private static VBox column(String heading) {
    Label label = Labels.heading(heading);
    label.getStyleClass().add("entry-gap");
    VBox column = new VBox(label);
    column.setPrefWidth(1);
    HBox.setHgrow(column, Priority.ALWAYS);
    return column;
  }

  private Button entry(List<Path> paths, String caption) {
    String name = String.valueOf(paths.getFirst().getFileName());
    Button entry =
        new Button(
            "", new VBox(Labels.styled(name, "accent"), Labels.styled(caption, "text-muted")));
    entry.getStyleClass().setAll("entry");
    entry.setMaxWidth(Double.MAX_VALUE);
    entry.setAccessibleText(name);
    entry.setTooltip(
        new Tooltip(caption + "\n" + paths.stream().map(Path::toString).collect(joining("\n"))));
    entry.setOnAction(_ -> session.events().openRequests().send(paths));
    return entry;
  }
}
