package dev.slurmloom.ui.hosts;

import dev.slurmloom.ui.export.ExportActions;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** Three views of the hosts. Only the one that shows is kept up to date. */
public final class HostsPane extends BorderPane {
  public static final String TITLE = "Hosts and versions";

  private final ToggleGroup chosen = new ToggleGroup();
  private final VBox choices = new VBox(2);
  private final ScrollPane scroll = new ScrollPane();

  public HostsPane(Session session, Actions actions, ExportActions exports) {
    getStylesheets().add(Theme.sheet(HostsPane.class, "hosts.css"));
    getStyleClass().add("hosts-pane");
    choices.getStyleClass().add("choices");
    scroll.setFitToWidth(true);
    setLeft(choices);
    setCenter(scroll);
    DriftView drift = new DriftView(session);
    add("Versions", "The release of each daemon", new VersionsView(session, actions))
        .setSelected(true);
    add("Upgrade", "The steps to a later release", new UpgradeView(session));
    ToggleButton verify = add("Verify", "Which hosts have the files of an export", drift);
    Action action =
        actions
            .add(
                "verify-rollout",
                MenuSection.FILE_EXPORT,
                "Verify a rollout…",
                () ->
                    new VerifyDialog(session, exports.usualFolder())
                        .show(
                            found -> {
                              session.view().paneRequests().send(TITLE);
                              verify.setSelected(true);
                              drift.show(found);
                            }))
            .hint("Compares an export with the hashes that the hosts report.");
    drift.start(action);
  }

  private ToggleButton add(String title, String hint, Node view) {
    ToggleButton choice = new ToggleButton(title);
    choice.setId("hosts-" + title.toLowerCase(Locale.ROOT));
    choice.setTooltip(new Tooltip(hint));
    choice.setMaxWidth(Double.MAX_VALUE);
    choice.getStyleClass().add("flat");
    choice.setToggleGroup(chosen);
    choice.setOnAction(_ -> choice.setSelected(true));
    view.getStyleClass().add("view");

    choice
        .selectedProperty()
        .subscribe(
            selected -> {
              if (selected) {
                scroll.setContent(view);
              }
            });
    choices.getChildren().add(choice);
    return choice;
  }
}
