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
  EDIT_RACKS("Edit"),
  EDIT_CABLES("Edit"),
  EDIT_PARTITIONS("Edit"),
  EDIT_FIND("Edit"),
  INSERT("Insert"),
  INSERT_MANY("Insert"),
  VIEW_PICTURE("View"),
  VIEW_ZOOM("View"),
  VIEW_LAYOUT("View"),
  VIEW_COLOUR("View"),
  VIEW_TABS("View"),
  VIEW_PANES("View"),
  VIEW_THEME("View"),
  TOOLS_FIX("Tools"),
  TOOLS_STATE("Tools"),
  TOOLS_WHAT_IF("Tools"),
  TOOLS_COMPARE("Tools"),
  TOOLS_FEDERATION("Tools"),
  HELP("Help");

  private final String menu;

  MenuSection(String menu) {
    this.menu = menu;
  }

  public String menu() {
    return menu;
  }
}
