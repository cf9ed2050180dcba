package dev.slurmloom.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What the window shows just after something is opened. */
class FirstSightTest extends WindowFixture {
  @Test
  void aDesignMadeOfAListingShowsItsStates() throws IOException {
    String node =
        """
        NodeName=%s CoresPerSocket=4
           CPUAlloc=0 CPUTot=4
           RealMemory=8000 Sockets=1
           State=%s ThreadsPerCore=1
           Partitions=all

        """;
    Path listing =
        Files.writeString(
            root.resolve("nodes.txt"),
            node.formatted("n1", "IDLE") + node.formatted("n2", "IDLE+DRAIN"));
    interact(() -> session.events().openRequests().send(List.of(listing)));
    settle();
    keys(KeyCode.ENTER);
    assertThat(shown()).contains("1 in service, 1 now", "drained");
    assertThat(lookup("#left-out").query().getParent().getParent().isVisible()).isFalse();
    keys(KeyCode.SHORTCUT, KeyCode.DIGIT2);
    TableView<?> table = lookup("#partition-table").query();
    assertThat(
            onUi(() -> table.getVisibleLeafColumns().stream().map(TableColumn::getText).toList()))
        .contains("In service")
        .doesNotContain("Islands", "Families");
  }

  @Test
  void aDesignWithoutCablesOpensOnItsTopology() {
    openCopyOf("gpu-pod");
    run("view-cabling");
    openCopyOf("campus");
    assertThat(session.view().shown()).isEqualTo(DesignView.TOPOLOGY);
    assertThat(shown()).contains("4 × h100 · 96c · 1T");
  }

  @Test
  void nobodyIsAskedToDrawWhileTheirFabricIsLaidOut() {
    OpenedDesign campus = OpenedDesign.unsaved(Designs.sample("campus"));
    Snapshot snapshot = Snapshot.of(campus.design());
    open(Designs.of("slurm.conf", "ClusterName=bare\n"));
    Node invitation = lookup("#empty-canvas").query();
    assertThat(invitation.isVisible()).isTrue();
    assertThat(
            onUi(
                () -> {
                  session.show(campus, snapshot);
                  return invitation.isVisible();
                }))
        .isFalse();
  }
}
