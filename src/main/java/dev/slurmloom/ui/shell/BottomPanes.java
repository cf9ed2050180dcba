package dev.slurmloom.ui.shell;

import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bottom panes. Only the one in front is in the scene, so the others can rest. */
final class BottomPanes extends StackPane {
  private final Session session;
  private final Actions actions;
  private final TabPane tabs = new TabPane();
  private final Map<String, Tab> byTitle = new HashMap<>();

  BottomPanes(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
    getStyleClass().add("dock");
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    getChildren().add(tabs);
  }

  EdgeDrawer inDrawer(WindowPreferences preferences) {
    EdgeDrawer drawer = new EdgeDrawer(EdgeDrawer.Kind.DOCK, this, actions, preferences);
    BooleanProperty enlarged = drawer.enlargedProperty();
    Button enlarge =
        actions
            .add(
                "enlarge-dock",
                MenuSection.VIEW_PANES,
                "Enlarge the bottom panes",
                () -> {
                  enlarged.set(!enlarged.get());
                  drawer.setVisible(true);
                })
            .key("Shortcut+Shift+J")
            .checkedWhen(enlarged)
            .button("");
    enlarge
        .graphicProperty()
        .bind(
            enlarged.map(
                large -> new FontIcon(large ? Feather.CHEVRONS_DOWN : Feather.CHEVRONS_UP)));
    enlarge.getStyleClass().addAll("flat", "enlarge");
    setAlignment(enlarge, Pos.TOP_RIGHT);
    getChildren().add(enlarge);
    session
        .view()
        .paneRequests()
        .listen(
            title -> {
              drawer.setVisible(true);
              drawer.inUseProperty().set(true);
              Optional.ofNullable(byTitle.get(title)).ifPresent(tabs.getSelectionModel()::select);
            });
    session.view().sourceRequests().listen(_ -> session.view().paneRequests().send("Source"));
    tabs.getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            index -> {
              if (index.intValue() > 0) {
                drawer.inUseProperty().set(true);
              }
            });
    return drawer;
  }

  void add(String title, Node pane) {
    add(title, pane, new SimpleIntegerProperty());
  }

  /**
   * @param count shown after the title unless it is zero
   */
  void add(String title, Node pane, ObservableValue<? extends Number> count) {
    Tab tab = new Tab();
    tab.setId("tab-" + slug(title));
    tab.textProperty()
        .bind(count.map(number -> number.intValue() == 0 ? title : title + "  " + number));
    tab.selectedProperty().subscribe(selected -> tab.setContent(selected ? pane : null));
    byTitle.put(title, tab);
    tabs.getTabs().add(tab);
    actions
        .add(
            "pane-" + slug(title),
            MenuSection.VIEW_TABS,
            title,
            () -> {
              session.view().paneRequests().send(title);
              pane.requestFocus();
            })
        .key("Shortcut+" + byTitle.size());
  }

  private static String slug(String title) {
    return title.toLowerCase(Locale.ROOT).replace(' ', '-');
  }
}
