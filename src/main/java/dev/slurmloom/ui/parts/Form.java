package dev.slurmloom.ui.parts;

import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Labelled fields in two columns. */
public final class Form extends GridPane {
  public Form() {
    getStyleClass().add("form");
    ColumnConstraints labels = new ColumnConstraints();
    labels.setMinWidth(USE_PREF_SIZE);
    ColumnConstraints fields = new ColumnConstraints();
    fields.setHgrow(Priority.ALWAYS);
    getColumnConstraints().addAll(labels, fields);
  }

  /** Adds a row. The label is also the field's accessible name. */
  public <T extends Node> T field(String name, T field) {
    Label label = Labels.muted(name);
    label.setLabelFor(field);
    field.setAccessibleText(name);
    if (field instanceof ComboBoxBase<?> || field instanceof ChoiceBox<?>) {
      ((Region) field).setMaxWidth(Double.MAX_VALUE);
    }
    addRow(getRowCount(), label, field);
    return field;
  }

  public TextField text(String id, String name, String text, String prompt) {
    TextField field = new TextField(text);
    field.setId(id);
    field.setPromptText(prompt);
    return field(name, field);
  }

  /** Adds a row across both columns. */
  public <T extends Node> T wide(T content) {
    add(content, 0, getRowCount(), 2, 1);
    return content;
  }
}
