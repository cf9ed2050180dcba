package dev.slurmloom.ui.parts;

import dev.slurmloom.ui.state.Session;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** Whether something goes into the open design or makes a new one. It hides while none is open. */
public final class OpenOrNewChoice extends VBox {
  private final RadioButton intoOpen;

  public OpenOrNewChoice(
      Session session, String intoOpenLabel, boolean preferOpen, Runnable changed) {
    super(8);
    boolean open = session.design().openProperty().get();
    intoOpen = new RadioButton(intoOpenLabel);
    RadioButton asNew = new RadioButton("Make a new design");
    intoOpen.setId("into-open");
    asNew.setId("as-new");
    ToggleGroup group = new ToggleGroup();
    group.getToggles().addAll(intoOpen, asNew);
    group.selectToggle(open && preferOpen ? intoOpen : asNew);
    intoOpen.selectedProperty().subscribe((_, _) -> changed.run());
    getChildren().addAll(intoOpen, asNew);
    setVisible(open);
    setManaged(open);
  }

  public boolean isIntoOpen() {
    return intoOpen.isSelected();
  }
}
