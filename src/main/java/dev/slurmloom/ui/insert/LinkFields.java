package dev.slurmloom.ui.insert;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.FormDialog;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/**
 * The parents and children to give some switches, with the offer to split a leaf that is to be a
 * parent.
 */
final class LinkFields {
  private final EditContext context;
  private final Supplier<List<String>> subjects;
  private final TextField parents;
  private final TextField children;
  private final CheckBox split = new CheckBox();

  LinkFields(
      FormDialog dialog,
      EditContext context,
      List<String> firstChildren,
      Supplier<List<String>> subjects) {
    this.context = context;
    this.subjects = subjects;
    Form form = dialog.form();
    parents =
        HostlistFields.list(
            form,
            "parents",
            "Parents",
            "",
            "switches above, existing or new",
            context.units(unit -> unit.nodes().isEmpty()));
    children =
        HostlistFields.list(
            form,
            "children",
            "Children",
            Hostlist.fold(firstChildren),
            "switches below, existing or new",
            context.units(_ -> true));
    // A grid gives no row to a node that it does not manage.
    form.wide(new VBox(split));
    split.setId("split");
    split.setMnemonicParsing(false);
    split.managedProperty().bind(split.visibleProperty());
    split.setVisible(false);
    split.visibleProperty().subscribe(dialog::fitToContent);
    fields().forEach(field -> field.textProperty().subscribe(this::offerSplit));
  }

  Stream<TextField> fields() {
    return Stream.of(parents, children);
  }

  List<String> parents() {
    return HostlistFields.names(parents.getText());
  }

  boolean isBlank() {
    return fields().allMatch(field -> field.getText().isBlank());
  }

  String alsoMakes() {
    return HostlistFields.alsoMakes(
        context.topology(),
        fields().flatMap(field -> HostlistFields.names(field.getText()).stream()));
  }

  Edit edit(String topology, List<String> units) {
    boolean splitting = split.isVisible() && split.isSelected();
    List<String> above = NewNames.expand(parents.getText());
    Edit up = Additions.link(topology, above, units, splitting);
    Edit down = Additions.link(topology, units, NewNames.expand(children.getText()), splitting);
    return above.isEmpty() ? down : up.then(down);
  }

  private void offerSplit() {
    Stream<String> upper =
        Stream.concat(
            HostlistFields.names(parents.getText()).stream(),
            children.getText().isBlank() ? Stream.empty() : subjects.get().stream());
    List<String> leaves =
        upper
            .filter(
                name ->
                    context
                        .topology()
                        .unit(name)
                        .filter(unit -> !unit.nodes().isEmpty() || !unit.unknownNodes().isEmpty())
                        .isPresent())
            .toList();
    split.setText("Split " + Words.hosts(leaves) + ": move its nodes to a new leaf under it");
    split.setVisible(!leaves.isEmpty());
  }
}
