package dev.slurmloom.ui.importing;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.sheet.CableHeadings;
import dev.slurmloom.importing.tree.CableOptions;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.workspace.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Where an import's cables go, and what the headings mean that were not understood. */
final class CableChoiceForm extends VBox {
  private final Runnable changed;
  private final TextField network = new TextField();
  private final TextField device = new TextField();
  private final CheckBox replace = new CheckBox("Also move and remove cables");
  private final CheckBox overwrite = new CheckBox("Rewrite the topology from the cables");
  private final VBox forCables;
  private final VBox forDevice;
  private final VBox forHeadings;
  private final GridPane questions = new GridPane(8, 4);
  private final Map<String, String> meanings = new LinkedHashMap<>();

  CableChoiceForm(CableOptions given, Runnable changed) {
    super(12);
    this.changed = changed;
    meanings.putAll(given.columns());
    device.setText(given.device());
    replace.setId("replace-cables");
    overwrite.setId("rewrite-topology");
    List.of(replace, overwrite).forEach(box -> box.setOnAction(_ -> changed.run()));
    forHeadings = new VBox(4, Labels.heading("What are these columns?"), questions);
    forDevice = labelled(device, "listing-device", "Device that printed it", "The file's name");
    forCables =
        new VBox(
            8,
            labelled(network, "import-network", "Network", "The one that has these switches"),
            replace,
            overwrite);
    getChildren().addAll(forHeadings, forDevice, forCables);
    for (Node part : List.of(forHeadings, forDevice, forCables, replace, overwrite)) {
      part.managedProperty().bind(part.visibleProperty());
      part.setVisible(false);
    }
  }

  private VBox labelled(TextField field, String id, String name, String prompt) {
    field.setId(id);
    field.setPromptText(prompt);
    field.setAccessibleText(name);
    field.textProperty().subscribe((_, _) -> changed.run());
    Label label = Labels.muted(name);
    label.setLabelFor(field);
    return new VBox(4, label, field);
  }

  /** Asks about the headings of these files. */
  void ask(List<ForeignFile> files) {
    List<String> unknown =
        files.stream().flatMap(file -> file.unknownHeadings().stream()).distinct().toList();
    questions.getChildren().clear();
    for (int row = 0; row < unknown.size(); row++) {
      String heading = unknown.get(row);
      ComboBox<String> meaning = new ComboBox<>();
      meaning.setId("column-" + row);
      CableHeadings.MEANINGS.stream()
          .map(CableChoiceForm::inWords)
          .forEach(meaning.getItems()::add);
      meaning.setPromptText("Choose…");
      meaning.setVisibleRowCount(12);
      meaning.setPrefWidth(185);
      if (meanings.containsKey(heading)) {
        meaning.setValue(inWords(meanings.get(heading)));
      }
      meaning.setMinWidth(USE_PREF_SIZE);
      meaning.setAccessibleText("What the column " + heading + " is");
      meaning.setOnAction(
          _ -> {
            meanings.put(
                heading,
                CableHeadings.MEANINGS.get(meaning.getItems().indexOf(meaning.getValue())));
            changed.run();
          });
      Label label = new Label(heading);
      label.setTooltip(new Tooltip(heading));
      questions.addRow(row, label, meaning);
    }
    forHeadings.setVisible(!unknown.isEmpty());
    forDevice.setVisible(files.stream().anyMatch(file -> file.importer().isOfOneDevice()));
  }

  private static String inWords(String meaning) {
    return switch (meaning) {
      case "ignore" -> "Not used";
      case "gbps" -> "Speed";
      case "length_m" -> "Length";
      case "network" -> "Network";
      case "label" -> "Label";
      default ->
          meaning.matches("[ab]_.*")
              ? "End "
                  + meaning.substring(0, 1).toUpperCase(Locale.ROOT)
                  + ": "
                  + meaning.substring(2)
              : "Both ends: " + meaning;
    };
  }

  boolean asksAboutColumns() {
    return forHeadings.isVisible();
  }

  /** For a refusal that tells the command line's user to give --column. */
  static String question(String refusal) {
    return refusal.contains("=ignore")
        ? refusal.replaceFirst("Say which is not, .*", "On the left, say which is not used.")
        : "Which columns hold the devices at the two ends of a cable? Say so on the left. Choose"
            + " “Both ends” for a heading that is there twice.";
  }

  /** The form has a field for each of them. */
  static String withoutFlags(String notice) {
    return notice.replaceFirst(
        " To use one, say what it is: --column .*| For one file, --device NAME .*| \\(--replace\\)",
        "");
  }

  /** Offers only the choices that make a difference for this import into this design. */
  void offer(boolean hasCables, Snapshot base) {
    forCables.setVisible(hasCables);
    replace.setVisible(!base.cluster().cabling().cables().isEmpty());
    overwrite.setVisible(
        !base.cluster().topologies().standard().isEmpty()
            && Following.all(base.cluster(), base.design().notes()).isEmpty());
  }

  CableOptions options() {
    return new CableOptions(Map.copyOf(meanings), List.of(), device.getText().strip());
  }

  CableChoice choice() {
    return new CableChoice(
        network.getText().strip(),
        replace.isSelected(),
        overwrite.isSelected() ? CableChoice.Aim.BOTH : CableChoice.Aim.CABLES);
  }
}
