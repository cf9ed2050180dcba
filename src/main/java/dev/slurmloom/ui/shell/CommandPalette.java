package dev.slurmloom.ui.shell;

import static java.util.Comparator.comparing;

import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.jspecify.annotations.Nullable;

/** Finds an action by a few letters of its name and runs it. */
final class CommandPalette {
  private final List<Action> usable;
  private final Stage stage = new Stage(StageStyle.UNDECORATED);
  private final TextField query = new TextField();
  private final ListView<Action> list = new ListView<>();

  private CommandPalette(Actions actions) {
    usable =
        actions.all().stream()
            .filter(action -> action.enabledProperty().get() && !action.id().equals("palette"))
            .toList();
    query.setId("palette-query");
    query.setPromptText("Type a command");
    query.setAccessibleText("Command");
    query.textProperty().subscribe(this::filter);
    list.setCellFactory(_ -> new ActionCell());
    list.setPlaceholder(Labels.muted("No command of that name can be used now."));
    list.setFocusTraversable(false);
    list.setOnMouseClicked(_ -> runSelected());
    VBox body = new VBox(query, list);
    body.getStyleClass().add("palette");
    body.getStylesheets().add(Theme.sheet(CommandPalette.class, "shell.css"));
    body.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    stage.setScene(new Scene(body, 620, 400));
    Theme.style(stage.getScene());
  }

  static void show(Actions actions) {
    Stage stage = new CommandPalette(actions).stage;
    Dialogs.front()
        .ifPresent(
            owner -> {
              stage.initOwner(owner);
              stage.setX(owner.getX() + (owner.getWidth() - stage.getScene().getWidth()) / 2);
              stage.setY(owner.getY() + 100);
            });
    stage
        .focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                stage.hide();
              }
            });
    stage.show();
  }

  /** Every word must be there; a match in the name comes before one in the hint. */
  private void filter(String text) {
    List<String> words = List.of(text.toLowerCase(Locale.ROOT).strip().split("\\s+"));
    Predicate<String> hasAll =
        candidate -> words.stream().allMatch(candidate.toLowerCase(Locale.ROOT)::contains);
    list.getItems()
        .setAll(
            usable.stream()
                .filter(
                    action ->
                        hasAll.test(
                            action.section().menu()
                                + " "
                                + action.labelProperty().get()
                                + " "
                                + action.hint()))
                .sorted(comparing(action -> !hasAll.test(action.labelProperty().get())))
                .toList());
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
  }

  private void pressed(KeyEvent event) {
    switch (event.getCode()) {
      case DOWN -> list.getSelectionModel().selectNext();
      case UP -> list.getSelectionModel().selectPrevious();
      case ENTER -> runSelected();
      case ESCAPE -> stage.hide();
      default -> {
        return;
      }
    }
    list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 4));
    event.consume();
  }

  private void runSelected() {
    Action action = list.getSelectionModel().getSelectedItem();
    if (action != null) {
      stage.hide();
      Platform.runLater(action::run);
    }
  }

  private static final class ActionCell extends ListCell<Action> {
    ActionCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Action action, boolean empty) {
      super.updateItem(action, empty);
      setGraphic(action == null ? null : describe(action));
      setAccessibleText(action == null ? null : action.labelProperty().get());
    }

    private static Node describe(Action action) {
      Label name = new Label(action.labelProperty().get());
      Label key =
          Labels.muted(
              action.keys().stream().findFirst().map(KeyCombination::getDisplayText).orElse(""));
      name.setMinWidth(USE_PREF_SIZE);
      key.setMinWidth(USE_PREF_SIZE);
      HBox row =
          new HBox(10, name, Labels.styled(action.hint(), "text-muted"), Labels.spacer(), key);
      row.setAlignment(Pos.CENTER_LEFT);
      return row;
    }
  }
}
