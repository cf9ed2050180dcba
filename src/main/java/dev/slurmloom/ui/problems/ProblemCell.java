package dev.slurmloom.ui.problems;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Two lines and the best fix; the selected row unfolds to its whole text and everything else that
 * can be done.
 */
final class ProblemCell extends ListCell<Problem> {
  private static final PseudoClass RELATED = PseudoClass.getPseudoClass("related");
  private static final PseudoClass ACCEPTED = PseudoClass.getPseudoClass("accepted");
  private static final int SCROLL_BAR = 10;
  private static final int LONGEST_PLACE = 28;
  private static final int WIDEST_BUTTON = 320;

  private final ProblemCommands commands;
  private final ListView<Problem> list;

  ProblemCell(ListView<Problem> list, ProblemCommands commands) {
    this.list = list;
    this.commands = commands;
    setPrefWidth(0);
    selectedProperty().addListener((_, _, _) -> build());
    commands
        .session()
        .view()
        .selectionProperty()
        .when(sceneProperty().isNotNull())
        .subscribe(this::markIfRelated);
  }

  @Override
  protected void updateItem(@Nullable Problem problem, boolean empty) {
    super.updateItem(problem, empty);
    build();
    markIfRelated();
  }

  @Override
  protected double computePrefHeight(double width) {
    return getGraphic() instanceof HBox row
        ? row.prefHeight(row.getPrefWidth()) + 1
        : super.computePrefHeight(width);
  }

  private void markIfRelated() {
    pseudoClassStateChanged(
        RELATED, getItem() != null && getItem().concerns(commands.session().view().selection()));
  }

  private void build() {
    Problem problem = getItem();
    pseudoClassStateChanged(ACCEPTED, problem != null && problem.isAccepted());
    setAccessibleText(problem == null ? null : problem.sentence());
    setGraphic(problem == null ? null : row(problem));
  }

  private HBox row(Problem problem) {
    Finding finding = problem.finding();
    StackPane icon = new StackPane(SeverityIcon.of(finding.severity()));
    icon.getStyleClass().add("mark");
    Label detail =
        text(
            problem.isAccepted() ? "Accepted: " + problem.reason() : finding.consequence(),
            "consequence");
    HBox.setHgrow(detail, Priority.ALWAYS);
    HBox second = new HBox(10, detail);
    if (finding.span() != null) {
      Hyperlink place = link(briefly(finding.span()), () -> commands.showSource(problem));

      place.setMinWidth(USE_PREF_SIZE);
      Labels.hint(place, "Show " + finding.span() + " in Source");
      second.getChildren().add(place);
    }
    VBox words = new VBox(text(finding.message(), "message"), second);
    words.setMinWidth(0);
    words.prefWidthProperty().bind(list.widthProperty());
    if (isSelected()) {
      words.getChildren().add(more(problem));
    }
    HBox row = new HBox(icon, words, slot(problem));
    row.getStyleClass().add("problem");
    row.prefWidthProperty().bind(list.widthProperty().subtract(SCROLL_BAR));
    return row;
  }

  /** Buttons are equally wide, but for one whose text needs more. */
  private Node slot(Problem problem) {
    StackPane slot =
        new StackPane() {
          @Override
          protected double computeMinWidth(double height) {
            return Math.max(getPrefWidth(), Math.min(computePrefWidth(height), WIDEST_BUTTON));
          }
        };
    slot.getStyleClass().add("slot");
    slot.prefWidthProperty()
        .bind(list.widthProperty().map(width -> Math.clamp(width.intValue() / 5, 200, 260)));
    mainButton(problem)
        .ifPresent(
            button -> {
              button.setMaxWidth(Double.MAX_VALUE);
              button.setFocusTraversable(isSelected());
              slot.getChildren().add(button);
            });
    return slot;
  }

  private static String briefly(Span span) {
    String place = span.isWholeFile() ? span.file() : span.toString();
    return place.length() <= LONGEST_PLACE
        ? place
        : "…" + place.substring(place.length() - LONGEST_PLACE);
  }

  private Optional<Button> mainButton(Problem problem) {
    if (problem.isAccepted()) {
      return Optional.of(Buttons.of("Withdraw", () -> commands.withdraw(problem)));
    }
    if (problem.needsTyping()) {
      return Optional.of(Buttons.of("Fill in", () -> commands.open(problem)));
    }
    if (offersOnlyAcceptance(problem)) {
      return Optional.of(Buttons.of("Accept…", () -> commands.accept(problem)));
    }
    return problem.fixes().stream()
        .findFirst()
        .map(fix -> FixActions.button(commands.session(), fix));
  }

  private static boolean offersOnlyAcceptance(Problem problem) {
    return problem.fixes().isEmpty() && !problem.finding().severity().atLeast(Severity.ERROR);
  }

  private Node more(Problem problem) {
    FlowPane more = new FlowPane();
    more.getStyleClass().add("more");
    problem.fixes().stream()
        .skip(1)
        .forEach(fix -> more.getChildren().add(FixActions.button(commands.session(), fix)));
    more.getChildren()
        .add(link("Explain " + problem.finding().rule(), () -> commands.explain(problem)));
    if (problem.canBeAccepted() && !offersOnlyAcceptance(problem)) {
      more.getChildren().add(link("Accept…", () -> commands.accept(problem)));
    }
    return more;
  }

  private Label text(String text, String styleClass) {
    Label label =
        isSelected() ? Labels.paragraph(text, styleClass) : Labels.styled(text, styleClass);
    label.setMaxWidth(Double.MAX_VALUE);
    if (!isSelected()) {
      Labels.hint(label, text);
    }
    return label;
  }

  private Hyperlink link(String text, Runnable work) {
    Hyperlink link = Buttons.link(text, work);
    link.setFocusTraversable(isSelected());

    return link;
  }
}
