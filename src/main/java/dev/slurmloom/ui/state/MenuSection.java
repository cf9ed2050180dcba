package dev.slurmloom.ui.state;

/**
 * The groups of the menu bar, in order. Within one, actions stand in the order of their
 * registration.
 */
public enum MenuSection {
  FILE_OPEN("File"),
  FILE_IMPORT("File"),
  FILE_SAVE("File"),
  FILE_EXPORT("File"),
  FILE_CLOSE("File"),
  EDIT_HISTORY("Edit"),
  EDIT_SELECTION("Edit"),
  EDIT_FABRIC("Edit"),
  EDIT_RACKS("Edit", "Racks"),
  EDIT_CABLES("Edit", "Cables"),
  EDIT_PARTITIONS("Edit", "Nodes and partitions"),
  EDIT_FIND("Edit"),
  INSERT("Insert"),
  INSERT_MANY("Insert"),
  VIEW_PICTURE("View"),
  VIEW_ZOOM("View"),
  VIEW_LAYOUT("View"),
  VIEW_COLOUR("View", "Colour"),
  VIEW_TABS("View", "Bottom pane"),
  VIEW_PANES("View"),
  VIEW_THEME("View"),
  TOOLS_FIX("Tools"),
  TOOLS_STATE("Tools", "Cluster now"),
  TOOLS_WHAT_IF("Tools"),
  TOOLS_COMPARE("Tools"),
  TOOLS_FEDERATION("Tools"),
  HELP("Help");

  private final String menu;

  private final String submenu;

  MenuSection(String menu) {
    this(menu, "");
  }

  MenuSection(String menu, String submenu) {
    this.menu = menu;
    this.submenu = submenu;
  }

  /** Empty for a group that stands in the menu itself. Submenus keep a menu within a low screen. */
  public String submenu() {
    return submenu;
  }

  public String menu() {
    return menu;
  }
}
