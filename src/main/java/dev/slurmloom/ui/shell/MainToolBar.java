package dev.slurmloom.ui.shell;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The toolbar. */
final class MainToolBar extends HBox {
  private final Session session;
  private final Actions actions;

  MainToolBar(Session session, Actions actions, Node find) {
    this.session = session;
    this.actions = actions;
    getStyleClass().add("tool-strip");
    group("open", "", "save", "");
    group("undo", "", "redo", "");
    group("add-switch", "Switch", "add-nodes", "Nodes", "add-partition", "Partition");
    group("arrange", "Arrange", "fit-all", "Fit");
    // The find box gives up its room before a menu's text is cut.
    Region gap = new Region();
    setHgrow(gap, Priority.SOMETIMES);
    setHgrow(find, Priority.ALWAYS);
    getChildren().addAll(topologyMenu(), colourMenu(), releaseMenu(), gap, find);
    actions
        .find("export")
        .map(export -> export.button("Export…"))
        .ifPresent(
            button -> {
              button.getStyleClass().add("accent");
              getChildren().add(button);
            });
  }

  /** Takes the ids of actions and the texts of their buttons in turn. */
  private void group(String... idsAndTexts) {
    for (int index = 0; index < idsAndTexts.length; index += 2) {
      String text = idsAndTexts[index + 1];
      actions
          .find(idsAndTexts[index])
          .map(action -> action.button(text))
          .ifPresent(
              button -> {
                button.getStyleClass().add("tool");
                getChildren().add(button);
              });
    }
    getChildren().add(new Separator(Orientation.VERTICAL));
  }

  private MenuButton colourMenu() {
    MenuButton menu = menu("colour", "What the colour of a node stands for");
    menu.textProperty()
        .bind(
            session
                .view()
                .colourModeProperty()
                .map(mode -> "Colour: " + AppearanceActions.inSentence(mode)));
    Arrays.stream(ColourMode.values())
        .map(mode -> actions.get(AppearanceActions.colourId(mode)).menuItem())
        .forEach(menu.getItems()::add);
    return menu;
  }

  private MenuButton releaseMenu() {
    MenuButton menu =
        menu(
            "release",
            "The release of slurmctld. Choose a newer one to see what an upgrade would break.");
    menu.setMinWidth(USE_PREF_SIZE);
    menu.textProperty()
        .bind(session.snapshotProperty().map(snapshot -> "Slurm " + snapshot.release()));
    session
        .snapshotProperty()
        .map(Snapshot::release)
        .subscribe(
            current ->
                offer(menu, Release.checked().reversed(), current, session.edits()::setRelease));
    return menu;
  }

  private MenuButton topologyMenu() {
    MenuButton menu = menu("topology", "Which topology of topology.yaml is shown");
    StringProperty shown = session.view().topologyProperty();
    menu.textProperty().bind(shown.map(name -> "Topology: " + name));
    menu.managedProperty().bind(menu.visibleProperty());
    Runnable fill =
        () -> {
          List<String> names =
              session.snapshot().cluster().topologies().all().stream().map(Topology::name).toList();
          menu.setVisible(names.size() > 1);
          offer(menu, names, shown.get(), shown::set);
        };
    session.snapshotProperty().subscribe(_ -> fill.run());
    shown.subscribe(fill);
    return menu;
  }

  private static <T> void offer(MenuButton menu, List<T> choices, T current, Consumer<T> choose) {
    ToggleGroup group = new ToggleGroup();
    menu.getItems()
        .setAll(
            choices.stream()
                .map(
                    choice -> {
                      RadioMenuItem item = new RadioMenuItem(String.valueOf(choice));
                      item.setMnemonicParsing(false);
                      item.setToggleGroup(group);
                      item.setSelected(Objects.equals(choice, current));
                      item.setOnAction(_ -> choose.accept(choice));
                      return item;
                    })
                .toList());
  }

  private static MenuButton menu(String id, String hint) {
    MenuButton menu = new MenuButton();
    menu.setId(id);
    menu.setMnemonicParsing(false);
    menu.setTooltip(new Tooltip(hint));
    menu.setAccessibleHelp(hint);
    return menu;
  }
}
