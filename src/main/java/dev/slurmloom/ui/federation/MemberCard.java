package dev.slurmloom.ui.federation;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One cluster of a federation, at a glance. */
final class MemberCard extends VBox {
  static final double PICTURE_WIDTH = 380;
  static final double PICTURE_HEIGHT = 180;

  private MemberCard(String folder, String aside) {
    super(5);
    getStyleClass().add("member");
    Label release = Labels.muted(aside);
    release.setMinWidth(USE_PREF_SIZE);
    HBox top =
        new HBox(8, Labels.withTooltip(Labels.styled(folder, "title-4")), Labels.spacer(), release);
    top.setAlignment(Pos.BASELINE_LEFT);
    getChildren().add(top);
  }

  static MemberCard of(ClusterSet.Member member, Node picture, Runnable open, Runnable remove) {
    Snapshot snapshot = member.snapshot();
    Analysis analysis = snapshot.analysis();
    String name = snapshot.cluster().name();
    MemberCard card =
        new MemberCard(
            member.folder(),
            "Slurm " + snapshot.release() + (snapshot.releaseAssumed() ? ", assumed" : ""));
    int islands = analysis.standardFabric().islands().size();
    card.getChildren()
        .addAll(
            picture,
            Labels.withTooltip(
                Labels.styled(
                    "-N "
                        + analysis.largestJob()
                        + " of "
                        + Words.count(analysis.nodeCount(), "node")
                        + (islands == 0 ? "" : " · " + Words.count(islands, "island")),
                    "text-bold")),
            Labels.withTooltip(
                Labels.muted(
                    (name.equals(member.folder()) ? "" : "ClusterName=" + name + " · ")
                        + partitions(snapshot.cluster()))));
    Label tally = new Label(snapshot.report().tally(" · "));
    snapshot.report().findings().stream()
        .map(Finding::severity)
        .filter(severity -> severity.atLeast(Severity.WARNING))
        .findFirst()
        .map(SeverityIcon::of)
        .ifPresent(tally::setGraphic);
    card.finish(
        tally, button("Remove", member.folder(), remove), button("Open", member.folder(), open));
    card.setOnMouseClicked(
        event -> {
          if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
            open.run();
          }
        });
    return card;
  }

  static MemberCard unreadable(String folder, String reason, Runnable remove) {
    MemberCard card = new MemberCard(folder, "cannot be read");
    card.getChildren().add(Labels.paragraph(reason, "danger"));
    card.finish(new Label(), button("Remove", folder, remove));
    return card;
  }

  private void finish(Node state, Button... buttons) {
    HBox bottom = new HBox(6, state, Labels.spacer());
    bottom.getChildren().addAll(buttons);
    bottom.setAlignment(Pos.CENTER_LEFT);
    getChildren().add(bottom);
    buttons[0].getStyleClass().add("flat");
    ContextMenu menu = new ContextMenu();
    for (Button button : List.of(buttons).reversed()) {
      menu.getItems().add(PopupMenu.item(button.getText(), button::fire));
    }
    setOnContextMenuRequested(
        event -> menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
  }

  private static String partitions(Cluster cluster) {
    return cluster.partitions().isEmpty()
        ? "No partitions"
        : "Partitions: "
            + cluster.partitions().stream().map(Partition::name).collect(Collectors.joining(", "));
  }

  private static Button button(String verb, String folder, Runnable work) {
    Button button = Buttons.of(verb, work, "small");
    button.setId(verb.toLowerCase(Locale.ROOT) + "-member-" + folder);
    button.setAccessibleText(verb + " " + folder);

    button.setMinWidth(USE_PREF_SIZE);

    return button;
  }
}
