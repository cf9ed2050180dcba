package dev.slurmloom.ui.insert;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.SideEffects;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.Labels;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/**
 * Asks what is meant when the nodes of new units are all that other units hold: a move, which
 * empties those, or a second network. Slurm cannot have a node on two leaves of one topology.
 */
final class HeldNodesChoice extends VBox {
  private final EditContext context;
  private final Label question = Labels.paragraph("");
  private final RadioButton second = new RadioButton();
  private final RadioButton move = new RadioButton();
  private final ToggleGroup answers = new ToggleGroup();
  private String topology = "";

  HeldNodesChoice(FormDialog dialog, EditContext context) {
    super(8);
    this.context = context;
    second.setId("second-network");
    move.setId("move-nodes");
    for (RadioButton answer : List.of(second, move)) {
      answer.setToggleGroup(answers);
      answer.setMnemonicParsing(false);
      answer.setWrapText(true);
      answer.setMinHeight(USE_PREF_SIZE);
    }
    second.setDisable(
        !TopologyListEdits.kinds(context.cluster().release())
            .contains(context.topology().unitKind()));
    getChildren().addAll(question, second, move);
    if (second.isDisable()) {
      Label why =
          Labels.paragraph(
              "Slurm takes a second topology only from %s on. The Cabling view holds any number of networks, whatever the release."
                  .formatted(Behaviour.TOPOLOGY_YAML.since()),
              "text-muted");
      why.setId("no-second-network");
      getChildren().add(2, why);
    }
    managedProperty().bind(visibleProperty());
    setVisible(false);
    // A grid gives no row to a node that it does not manage.
    dialog.form().wide(new VBox(this));
    visibleProperty().subscribe(dialog::fitToContent);
    move.textProperty().subscribe(dialog::fitToContent);
  }

  /** Takes the new units, the nodes that they are to hold, and the switches above them. */
  void follow(List<String> units, NodeSet nodes, List<String> parents) {
    Topology shown = context.topology();
    String stem =
        units.isEmpty() ? "" : HostName.of(units.getFirst()).prefix().replaceAll("[-_.]+$", "");
    topology =
        NewNames.free(
            stem.isEmpty() ? "topology1" : stem,
            taken -> context.cluster().topologies().named(taken).isPresent());
    question.setText(
        "These nodes are %s %s already. Which do you mean?"
            .formatted(
                shown.unitKind().preposition(),
                Words.hosts(SideEffects.holders(shown, nodes, List.of()))));
    second.setText(
        second.isDisable()
            ? "A second network"
            : "A second network: the new topology %s, in topology.yaml. A partition uses it with Topology=%s."
                .formatted(topology, topology));
    move.setText("Move them. " + SideEffects.ofMoving(shown, nodes, parents));
    setVisible(!SideEffects.emptied(shown, nodes, parents).isEmpty());
  }

  /** The topology to make for the new units, if they are not to go in the one that is shown. */
  Optional<String> newTopology() {
    if (isVisible() && answers.getSelectedToggle() == null) {
      throw new EditRefused("Choose between a second network and moving the nodes.");
    }
    return isVisible() && second.isSelected() ? Optional.of(topology) : Optional.empty();
  }
}
