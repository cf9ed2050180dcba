package dev.slurmloom.ui.cabling;

import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.cables.TreeWiring;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.ui.insert.HostlistFields;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Session;
import javafx.scene.control.TextField;

/** Gives real switches and cables to a design that has only a tree. */
record TreeWiringDialog(Session session) {
  void show() {
    String topology = session.view().topology();
    FormDialog dialog = new FormDialog(session, "Wire the tree", "Wire");
    Form form = dialog.form();
    TextField rails =
        HostlistFields.text(form, "rails", "Switches for each leaf", "1", "the rails");
    TextField spines =
        HostlistFields.text(
            form, "spines", "Switches for each above", "1", "such as 16 spines written as one");
    TextField cables = HostlistFields.text(form, "count", "Cables for each link", "1", "");
    TextField ports = HostlistFields.text(form, "ports", "Ports of a switch", "", "optional");
    TextField speed =
        HostlistFields.text(form, "speed", "Speed", "", "optional, such as 400G or NDR");
    dialog.note(
        "Every node gets a cable to each switch of its leaf, and the topology then follows the"
            + " cables. This is a plan: compare it with a dump to see what is really there.");
    dialog.showFor(
        () ->
            new TreeWiring(
                    topology,
                    "",
                    TypedEdits.count(rails.getText()),
                    TypedEdits.count(spines.getText()),
                    TypedEdits.count(cables.getText()),
                    TypedEdits.count(ports.getText()),
                    TypedEdits.speed(speed.getText()))
                .edit(),
        _ -> session.view().shownProperty().set(DesignView.CABLING));
  }
}
