package dev.slurmloom.ui;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.ui.shell.WindowFixture;
import dev.slurmloom.ui.state.Selection;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** The whole window, on eight nodes under four leaves and two spines, most of them in racks. */
public abstract class CabledFixture extends WindowFixture {
  protected static final String DEVICES =
      """
      name,kind,model,ports,rack,unit,height
      n1,host,,,A01,1,8
      n2,host,,,A01,9,8
      leaf1,switch,QM9700,8,A01,40,2
      n3,host,,,A02,1,8
      n4,host,,,A02,9,8
      leaf2,switch,QM9700,8,A02,40,2
      """;

  protected void openCabled(String cables, String view) {
    open(Fabrics.withCables(cables).with(DesignFile.of(FileRole.DEVICES, DEVICES)));
    run("view-" + view);
  }

  protected void select(String devices) {
    interact(
        () ->
            session
                .view()
                .select(
                    Selection.ofDevices(Hostlist.expand(devices), session.snapshot().cluster())));
    settle();
  }

  protected void set(String id, String text) {
    TextField field = lookup("#" + id).queryAs(TextField.class);
    interact(
        () -> {
          field.requestFocus();
          field.setText(text);
        });
    settle();
  }

  protected void enter(String id, String text) {
    set(id, text);
    keys(KeyCode.ENTER);
  }

  protected void fire(String query) {
    interact(lookup(query).queryAs(ButtonBase.class)::fire);
    settle();
  }

  protected String place(String device) {
    return snapshot().cluster().racks().device(device).orElseThrow().place();
  }
}
