package dev.slurmloom.ui.shell;

import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar, made from the actions. */
final class MainMenuBar extends MenuBar {
  MainMenuBar(Session session, Actions actions, WindowPreferences preferences) {
    setUseSystemMenuBar(true);
    Map<String, Menu> menus = new LinkedHashMap<>();
    MenuSection previous = null;
    for (Action action : actions.all()) {
      Menu menu = menus.computeIfAbsent(action.section().menu(), title -> new Menu("_" + title));
      String submenu = action.section().submenu();
      boolean amongSubmenus =
          previous != null && !previous.submenu().isEmpty() && !submenu.isEmpty();
      if (action.section() != previous && !menu.getItems().isEmpty() && !amongSubmenus) {
        menu.getItems().add(new SeparatorMenuItem());
      }
      if (action.section() != previous && !submenu.isEmpty()) {
        menu.getItems().add(new Menu(submenu));
      }
      previous = action.section();
      (submenu.isEmpty() ? menu : (Menu) menu.getItems().getLast())
          .getItems()
          .add(action.menuItem());
      if (action.id().equals("open-folder")) {
        menu.getItems().add(recentMenu(session, preferences.recent()));
      }
    }
    getMenus().addAll(menus.values());
  }

  private static Menu recentMenu(Session session, ObservableList<List<Path>> recent) {
    Menu menu = new Menu("Open recent");
    Runnable fill =
        () ->
            menu.getItems()
                .setAll(
                    recent.stream()
                        .map(
                            paths ->
                                PopupMenu.item(
                                    StartPage.abbreviated(paths.getFirst()),
                                    () -> session.events().openRequests().send(paths)))
                        .toList());
    fill.run();
    recent.subscribe(fill);
    menu.disableProperty().bind(Bindings.isEmpty(recent));
    return menu;
  }
}
