package dev.slurmloom.ui.shell;

import dev.slurmloom.disk.WriteException;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Failures;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Shows messages and refused edits for a moment, and anything graver until it is closed. */
final class NoticeStack extends VBox {
  private static final int MAX_SHOWN = 3;

  private boolean showingFault;

  NoticeStack(Session session) {
    getStyleClass().add("notices");
    setPickOnBounds(false);
    session.events().messages().listen(message -> flash(message, "plain"));
    session.events().failures().listen(this::report);
  }

  private void report(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    switch (failure) {
      case WriteException _ -> Dialogs.tell("It could not be written", message);
      case InputException _ -> Dialogs.tell("It could not be read", message);
      case Throwable refusal when Failures.isExpected(refusal) -> flash(message, "refused");
      default -> showFault(failure);
    }
  }

  /** For as long as it takes to read. */
  private void flash(String message, String tone) {
    Label notice = Labels.paragraph(message, "notice", tone);
    notice.setOnMouseClicked(_ -> getChildren().remove(notice));
    getChildren().removeIf(shown -> ((Label) shown).getText().equals(message));
    getChildren().add(notice);
    if (getChildren().size() > MAX_SHOWN) {
      getChildren().removeFirst();
    }
    PauseTransition reading = new PauseTransition(Duration.millis(2500 + 50.0 * message.length()));
    reading.setOnFinished(_ -> getChildren().remove(notice));
    reading.play();
  }

  /** One at a time: a fault in drawing would otherwise open a dialog for every frame. */
  private void showFault(Throwable fault) {
    if (showingFault) {
      return;
    }
    showingFault = true;
    String trace = Failures.trace(fault);
    TextArea details = new TextArea(trace);
    details.setEditable(false);
    details.setAccessibleText("Details");
    details.getStyleClass().add("mono");
    String advice =
        fault instanceof OutOfMemoryError
            ? "It ran out of memory. Your design is kept: save it, and start again with"
                + " JDK_JAVA_OPTIONS=-Xmx4g."
            : "Your design is kept as it was, and can be saved. The details belong in a bug"
                + " report.";
    VBox content = new VBox(10, Labels.paragraph(advice), details);
    content.setPrefWidth(640);
    Dialogs.tell("slurmloom met an unexpected error", content)
        .setOnHidden(_ -> showingFault = false);
  }
}
