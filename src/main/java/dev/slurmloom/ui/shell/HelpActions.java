package dev.slurmloom.ui.shell;

import dev.slurmloom.release.Release;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.workspace.Product;

/** The Help menu. */
final class HelpActions {
  private HelpActions() {}

  static void register(Actions actions) {
    actions
        .add("palette", MenuSection.HELP, "Command palette…", () -> CommandPalette.show(actions))
        .key("Shortcut+K")
        .hint("Finds any command by its name.")
        .always();
    actions
        .add("shortcuts", MenuSection.HELP, "Shortcuts", () -> ShortcutSheet.show(actions))
        .key("F1")
        .key("Shortcut+Slash")
        .hint("Every key and gesture.")
        .always();
    actions
        .add(
            "about",
            MenuSection.HELP,
            "About slurmloom",
            () ->
                Dialogs.tell(
                    "slurmloom " + Product.version(),
                    "A designer for Slurm cluster fabrics and partitions. It knows Slurm "
                        + Release.OLDEST_CHECKED
                        + " to "
                        + Release.newest()
                        + ", and is not affiliated with Slurm's makers."))
        .always();
  }
}
