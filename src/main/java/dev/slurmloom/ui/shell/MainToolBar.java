package dev.slurmloom.ui.shell;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.network.Network;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The toolbar. */
final class MainToolBar extends HBox {
  /**
   * Narrower bars first lose some texts, then the tools, then Open and Save. The menus have them
   * all.
   */
  private static final double ROOMY = 1380;

  private static final double TIGHT = 1240;
  private static final double TIGHTEST = 1060;

  private final Session session;
  private final Actions actions;

  MainToolBar(Session session, Actions actions, Node find) {
    this.session = session;
    this.actions = actions;
    getStyleClass().add("tool-strip");
    setMinWidth(0);
    widthProperty()
        .map(width -> width.doubleValue() < ROOMY)
        .subscribe(narrow -> pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), narrow));
    showWhile(widthProperty().greaterThanOrEqualTo(TIGHTEST), group("open", "", "save", ""));
    group("undo", "", "redo", "");
    getChildren().add(viewSwitch());
    List<Node> drawing =
        group(
            "add-switch",
            "Switch",
            "add-nodes",
            "Nodes",
            "add-partition",
            "Partition",
            "arrange",
            "Arrange");
    tools(DesignView.TOPOLOGY, drawing);
    drawing.stream()
        .filter(control -> "add-switch".equals(control.getId()))
        .forEach(button -> nameAfterUnits((Labeled) button));
    tools(DesignView.CABLING, group("add-switch", "Switch", "add-nodes", "Nodes", "wire", "Wire…"));
    tools(DesignView.RACKS, group("add-racks", "Racks", "fill-racks", "Fill racks…"));
    group("fit-all", "Fit");
    // The find box gives up its room before a menu's text is cut.
    Region gap = new Region();
    setHgrow(gap, Priority.SOMETIMES);
    setHgrow(find, Priority.ALWAYS);
    getChildren().addAll(topologyMenu(), networkMenu(), colourMenu(), releaseMenu(), gap, find);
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
  private List<Node> group(String... idsAndTexts) {
    int first = getChildren().size();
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
    return List.copyOf(getChildren().subList(first, getChildren().size()));
  }

  private void tools(DesignView view, List<Node> buttons) {
    showWhile(
        session
            .view()
            .shownProperty()
            .isEqualTo(view)
            .and(widthProperty().greaterThanOrEqualTo(TIGHT)),
        buttons);
  }

  /** "Switch" for a tree, "Block" for blocks, and so on. */
  private void nameAfterUnits(Labeled button) {
    button
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> Words.capitalised(session.fabric().topology().unitKind().unitNoun()),
                session.snapshotProperty(),
                session.view().topologyProperty()));
  }

  private static void showWhile(ObservableValue<Boolean> condition, List<Node> controls) {
    for (Node control : controls) {
      control.visibleProperty().bind(condition);
      control.managedProperty().bind(control.visibleProperty());
    }
  }

  private HBox viewSwitch() {
    HBox segments = new HBox();
    segments.getStyleClass().add("view-switch");
    for (DesignView view : DesignView.values()) {
      actions
          .find("view-" + view.word())
          .map(action -> action.button(view.label()))
          .ifPresent(
              button -> {
                session
                    .view()
                    .shownProperty()
                    .subscribe(
                        shown ->
                            button.pseudoClassStateChanged(
                                PseudoClass.getPseudoClass("selected"), shown == view));
                segments.getChildren().add(button);
              });
    }
    return segments;
  }

  private MenuButton networkMenu() {
    MenuButton menu = menu("network", "Which network is shown");
    StringProperty shown = session.view().networkProperty();
    menu.textProperty().bind(shown.map(name -> name.isEmpty() ? "No network" : "Network: " + name));
    showWhile(session.view().shownProperty().isEqualTo(DesignView.CABLING), List.of(menu));
    Runnable fill =
        () -> {
          offer(
              menu,
              session.snapshot().cluster().cabling().networks().stream()
                  .map(Network::name)
                  .toList(),
              shown.get(),
              shown::set);
          if (!menu.getItems().isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
          }
          Stream.of("add-network", "edit-network", "follow-network", "unfollow-network")
              .flatMap(id -> actions.find(id).stream())
              .forEach(action -> menu.getItems().add(action.menuItem()));
        };
    menu.setOnShowing(_ -> fill.run());
    return menu;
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
          menu.setVisible(names.size() > 1 && session.view().shown() == DesignView.TOPOLOGY);
          offer(menu, names, shown.get(), shown::set);
        };
    session.snapshotProperty().subscribe(_ -> fill.run());
    shown.subscribe(fill);
    session.view().shownProperty().subscribe(fill);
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
