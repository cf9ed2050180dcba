package dev.slurmloom.ui.nodes;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import java.util.concurrent.CompletableFuture;
import javafx.beans.binding.Bindings;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;

/** The commands that bring in the cluster's state, and their menu. */
final class StateActions {
  private final Session session;
  private final Actions actions;
  private final StateFeed feed;

  StateActions(Session session, Actions actions, StateFeed feed) {
    this.session = session;
    this.actions = actions;
    this.feed = feed;
    actions
        .add(
            "open-state",
            MenuSection.TOOLS_STATE,
            "Open the cluster's state…",
            () ->
                feed.open(
                    session
                        .pickers()
                        .filesToOpen("Open what sinfo or scontrol show nodes printed")))
        .hint("A file with the output of sinfo or scontrol show nodes.");
    actions
        .add("paste-state", MenuSection.TOOLS_STATE, "Paste the cluster's state", feed::paste)
        .key("Shortcut+Shift+V")
        .hint("The output of sinfo or scontrol show nodes, from the clipboard.");
    actions
        .add("repeat-state", MenuSection.TOOLS_STATE, "Repeat a command…", this::askForCommand)
        .hint("Keeps the cluster's state current with a command such as ssh head sinfo -N.");
    actions
        .add("stop-state", MenuSection.TOOLS_STATE, "Stop repeating the command", feed::stop)
        .enabledWhen(feed.repeatingProperty().isNotEmpty());
    actions
        .add("forget-state", MenuSection.TOOLS_STATE, "Forget the cluster's state", feed::forget)
        .enabledWhen(
            Bindings.createBooleanBinding(
                () -> session.snapshot().state() != null || !feed.failureProperty().get().isEmpty(),
                session.snapshotProperty(),
                feed.failureProperty()));
  }

  MenuButton menu() {
    // A menu with no items does not open, and so would never be filled.
    MenuButton menu = new MenuButton("Cluster now", null, new MenuItem());
    menu.setId("state-menu");
    menu.setMinWidth(Region.USE_PREF_SIZE);
    menu.setOnShowing(
        _ -> {
          menu.getItems()
              .setAll(
                  actions.menuItems(
                      "open-state",
                      "paste-state",
                      "repeat-state",
                      "-",
                      "stop-state",
                      "forget-state"));
          String line = feed.keptCommand();
          if (!line.isEmpty() && feed.repeatingProperty().get().isEmpty()) {
            menu.getItems()
                .addFirst(PopupMenu.item("Repeat: " + Words.brief(line), () -> feed.repeat(line)));
          }
        });
    return menu;
  }

  private void askForCommand() {
    FormDialog dialog = new FormDialog(session, "Repeat a command", "Start");
    TextField line = dialog.field("Command", new TextField(feed.keptCommand()));
    line.setId("state-command");
    line.setPromptText("ssh head \"sinfo -a -N -o '%N %T %E'\"");
    dialog.note(
        "It must print what sinfo or scontrol show nodes does, and ask for no password. It runs"
            + " every "
            + StateFeed.PAUSE.toSeconds()
            + " s until you stop it or close the design. It is kept in your own settings, never in"
            + " the design, and never starts by itself.");
    dialog.show(
        () -> {
          if (line.getText().isBlank()) {
            throw new EditRefused("Type a command, such as ssh head sinfo -N.");
          }
          return CompletableFuture.completedFuture(line.getText().strip());
        },
        feed::repeat);
  }
}
