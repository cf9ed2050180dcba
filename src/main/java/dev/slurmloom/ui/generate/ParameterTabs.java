package dev.slurmloom.ui.generate;

import atlantafx.base.theme.Styles;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import java.util.EnumMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;

/** The fields of one kind of fabric. Each kind remembers what was typed for it. */
final class ParameterTabs extends TabPane {
  private final Tab shape = new Tab("Fabric");
  private final Tab names = new Tab("Names");
  private final Tab nodes = new Tab("Nodes");
  private final Map<GeneratedKind, Map<GeneratorParameter, String>> values =
      new EnumMap<>(GeneratedKind.class);
  private final Runnable changed;

  ParameterTabs(Runnable changed) {

    this.changed = changed;
    getTabs().addAll(shape, names, nodes);
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    getStyleClass().add(Styles.DENSE);
  }

  static Form form() {
    Form form = new Form();
    form.setPadding(new Insets(12, 2, 0, 0));
    return form;
  }

  /** Only what the user has changed. */
  Map<GeneratorParameter, String> given(GeneratedKind kind) {
    return values.computeIfAbsent(kind, _ -> new EnumMap<>(GeneratorParameter.class));
  }

  void show(GeneratedKind kind, Map<GeneratorParameter, String> usual) {
    Form shapeForm = form();
    Form namesForm = form();
    Form nodesForm = form();
    Map<GeneratorParameter, String> given = given(kind);
    usual.forEach(
        (parameter, value) ->
            (parameter.isShape() ? shapeForm : parameter.isNames() ? namesForm : nodesForm)
                .field(
                    parameter.label(),
                    field(parameter, given.getOrDefault(parameter, value), given)));
    namesForm.wide(
        Labels.paragraph(
            "node### counts up from node001. With two runs, as in r##n##, the first counts leaves"
                + " and the second their nodes. A host list gives the names outright.",
            "text-muted",
            "text-small"));
    shape.setContent(shapeForm);
    names.setContent(namesForm);
    nodes.setContent(nodesForm);
  }

  private Control field(
      GeneratorParameter parameter, String value, Map<GeneratorParameter, String> given) {
    Control field;
    ObservableValue<String> text;
    if (parameter.isFlag()) {
      CheckBox ticked = new CheckBox();
      ticked.setSelected(Boolean.parseBoolean(value));
      field = ticked;
      text = ticked.selectedProperty().map(String::valueOf);
    } else if (parameter.choices().isEmpty()) {
      TextField typed = new TextField(value);
      typed.setPrefColumnCount(6);
      field = typed;
      text = typed.textProperty();
    } else {
      ComboBox<String> chosen =
          new ComboBox<>(FXCollections.observableArrayList(parameter.choices()));
      chosen.setValue(value);
      field = chosen;
      text = chosen.valueProperty();
    }
    field.setId("generate-" + parameter.id());
    field.setTooltip(new Tooltip(parameter.help()));
    text.subscribe(
        (_, now) -> {
          given.put(parameter, now);
          changed.run();
        });
    return field;
  }
}
