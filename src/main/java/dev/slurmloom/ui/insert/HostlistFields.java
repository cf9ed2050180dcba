package dev.slurmloom.ui.insert;

import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SuggestField;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** The fields that the dialogs share. */
public final class HostlistFields {
  /** Lists longer than this are not expanded while the user types. */
  private static final int MAX_PREVIEWED = 100_000;

  private HostlistFields() {}

  public static TextField text(Form form, String id, String label, String text, String prompt) {
    return named(form, id, label, new TextField(text), prompt);
  }

  /** A host list to which the menu adds a name, in place of the part of it that was typed. */
  public static TextField list(
      Form form, String id, String label, String text, String prompt, List<String> offered) {
    BinaryOperator<String> add =
        (old, picked) -> {
          List<String> names = new ArrayList<>(names(old));
          if (!names.isEmpty()
              && !offered.contains(names.getLast())
              && picked.contains(names.getLast())) {
            names.removeLast();
          }
          return Hostlist.foldInOrder(
              Stream.concat(names.stream(), Stream.of(picked)).distinct().toList());
        };
    return named(form, id, label, new SuggestField(text, () -> offered, add), prompt);
  }

  public static TextField named(
      Form form, String id, String label, TextField field, String prompt) {
    field.setId(id);
    field.setPromptText(prompt);
    return form.field(label, field);
  }

  /** A line that says what confirming would do, and follows the fields. */
  static void preview(Form form, Supplier<String> text, TextField... fields) {
    preview(form, text, Stream.of(fields).map(TextField::textProperty).toList());
  }

  static void preview(
      Form form, Supplier<String> text, List<? extends ObservableValue<String>> sources) {
    Label label = form.wide(Labels.paragraph("", "text-muted"));
    label.setId("preview");
    label.setMinHeight(38);
    label.setPrefHeight(38);
    label.setAlignment(Pos.TOP_LEFT);
    sources.forEach(source -> source.subscribe(_ -> label.setText(text.get())));
  }

  /** The names of a list that is still being typed; none while it is no host list. */
  public static List<String> names(String typed) {
    try {
      Hostlist list = Hostlist.parse(typed.strip());
      return list.size() > MAX_PREVIEWED ? List.of() : list.names().stream().distinct().toList();
    } catch (HostlistException unfinished) {
      return List.of();
    }
  }

  /** Such as " Also makes spine[1-2]."; empty if all the units exist. */
  static String alsoMakes(Topology topology, Stream<String> units) {
    List<String> missing = units.filter(unit -> topology.unit(unit).isEmpty()).distinct().toList();
    return missing.isEmpty() ? "" : " Also makes " + Words.hosts(missing) + ".";
  }

  /** Such as "128 nodes, 32 on each of 4 leaves." */
  static String dealt(Topology topology, int nodes, List<String> leaves) {
    if (nodes == 0) {
      return "";
    }
    String count = Words.count(nodes, "node");
    if (leaves.isEmpty()) {
      return count
          + (topology instanceof Flat ? "." : ", on no " + topology.unitKind().leafNoun() + ".");
    }
    int least = nodes / leaves.size();
    String each = nodes % leaves.size() == 0 ? String.valueOf(least) : least + " or " + (least + 1);
    String where =
        leaves.size() == 1
            ? " on " + leaves.getFirst()
            : ", "
                + each
                + " on each of "
                + Words.count(leaves.size(), topology.unitKind().leafNoun());
    String made = alsoMakes(topology, leaves.stream());
    return count + where + (leaves.size() == 1 && !made.isEmpty() ? ", which is new." : "." + made);
  }
}
