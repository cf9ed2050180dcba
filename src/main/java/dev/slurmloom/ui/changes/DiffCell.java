package dev.slurmloom.ui.changes;

import dev.slurmloom.ui.parts.Labels;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** A row of a diff. Long lines wrap, so that a change at the end of one is seen. */
final class DiffCell extends ListCell<DiffLine> {
  private static final int MOST_CHANGED = 1_200;
  private static final int MOST_UNCHANGED = 120;
  private static final int SCROLL_BAR = 18;

  private final Label before = Labels.styled("", "number");
  private final Label after = Labels.styled("", "number");
  private final Label sign = Labels.styled("", "sign");
  private final Text head = new Text();
  private final Text changed = new Text();
  private final Text tail = new Text();
  private final TextFlow words = new TextFlow();
  private final HBox row;

  DiffCell(ListView<DiffLine> list) {
    changed.getStyleClass().add("changed");

    words.getStyleClass().add("words");
    words.setMinWidth(0);
    words.prefWidthProperty().bind(list.widthProperty());

    row = new HBox(before, after, sign, words);
    row.prefWidthProperty().bind(list.widthProperty().subtract(SCROLL_BAR));
    setPrefWidth(0);
  }

  @Override
  protected double computePrefHeight(double width) {
    return isEmpty() ? super.computePrefHeight(width) : row.prefHeight(row.getPrefWidth());
  }

  @Override
  protected void updateItem(@Nullable DiffLine line, boolean empty) {
    super.updateItem(line, empty);
    for (DiffLine.Kind kind : DiffLine.Kind.values()) {
      pseudoClassStateChanged(
          PseudoClass.getPseudoClass(word(kind)), line != null && line.kind() == kind);
    }
    setGraphic(line == null ? null : row);
    if (line == null) {
      setAccessibleText(null);
      return;
    }
    for (Label margin : List.of(before, after, sign)) {
      margin.setManaged(line.kind() != DiffLine.Kind.FILE);
    }
    before.setText(line.before() == 0 ? "" : String.valueOf(line.before()));
    after.setText(line.after() == 0 ? "" : String.valueOf(line.after()));
    sign.setText(
        switch (line.kind()) {
          case ADDED -> "+";
          case REMOVED -> "−";
          case FILE, REMARK, CONTEXT -> "";
        });
    boolean whollyChanged = line.kind() != DiffLine.Kind.CONTEXT && line.to() == 0;
    int most = whollyChanged ? MOST_CHANGED : MOST_UNCHANGED;
    head.setText(shortened(line.text().substring(0, line.from()), most));
    changed.setText(shortened(line.text().substring(line.from(), line.to()), MOST_CHANGED));
    tail.setText(shortened(line.text().substring(line.to()), most));
    // TextFlow would give the style of an empty Text to the character after it.
    words
        .getChildren()
        .setAll(Stream.of(head, changed, tail).filter(run -> !run.getText().isEmpty()).toList());
    setAccessibleText(word(line.kind()) + ": " + shortened(line.text(), MOST_CHANGED));
  }

  private static String word(DiffLine.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  private static String shortened(String text, int most) {
    int half = most / 2;
    return text.length() <= most
        ? text
        : text.substring(0, half) + " … " + text.substring(text.length() - half);
  }
}
