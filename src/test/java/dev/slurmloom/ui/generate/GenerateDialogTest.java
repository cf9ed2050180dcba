package dev.slurmloom.ui.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.shell.WindowFixture;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class GenerateDialogTest extends WindowFixture {
  private void fill(String parameter, String text) {
    TextField field = lookup("#generate-" + parameter).query();
    interact(() -> field.setText(text));
    settle();
  }

  private void confirm() {
    interact(lookup("#confirm").queryButton()::fire);
    settle();
  }

  @Test
  void thePreviewFollowsTheNumbersAndMakesANewDesign() {
    run("generate");

    fill("nodes", "many");
    assertThat(shown()).contains("Nodes: give a whole number");
    assertThat(lookup("#confirm").queryButton().isDisabled()).isTrue();
    fill("nodes", "50");
    assertThat(shown()).contains("50 nodes on 3 leaf switches");
    assertThat(lookup("#thumbnail").query().getAccessibleText()).contains("50 nodes");
    confirm();

    assertThat(snapshot().analysis().largestJob()).isEqualTo(50);
  }

  @Test
  void railsComeWithCablesRacksAndAManagementNetwork() {
    run("generate");
    ComboBox<GeneratedKind> kind = lookup("#generate-kind").query();
    interact(() -> kind.setValue(GeneratedKind.RAIL_OPTIMISED));
    fill("nodes", "32");

    clickOn("#generate-management");
    settle();
    assertThat(shown()).contains("544 cables, 10 racks");
    confirm();

    assertThat(snapshot().cluster().cabling().networks())
        .map(Network::name)
        .containsExactly("ib", "mgmt");
  }

  @Test
  void aFabricIsAddedToTheOpenDesignAsOneStep() {
    Design before = Designs.tree("n[1-4]", "SwitchName=old Nodes=n[1-4]\n");
    open(before);
    run("generate");
    ComboBox<GeneratedKind> kind = lookup("#generate-kind").query();

    interact(() -> kind.setValue(GeneratedKind.FLAT));
    settle();
    confirm();

    assertThat(text("topology.conf"))
        .isEqualTo("SwitchName=old Nodes=n[1-4]\nSwitchName=switch1 Nodes=node[001-032]\n");
    run("undo");
    assertThat(snapshot().design()).isEqualTo(before);
  }
}
