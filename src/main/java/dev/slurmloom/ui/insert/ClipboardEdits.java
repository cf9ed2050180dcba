package dev.slurmloom.ui.insert;

import dev.slurmloom.edit.clipboard.CopiedLines;
import dev.slurmloom.edit.clipboard.Paste;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import javafx.scene.input.Clipboard;

/** Copy and paste. The clipboard holds Slurm's own lines, so an editor can be at either end. */
record ClipboardEdits(EditContext context) {
  void copy() {
    Selection selection = context.selection();
    Set<String> units = new LinkedHashSet<>(selection.units());
    context.fabric().islands().stream()
        .filter(island -> selection.islands().contains(island.name()))
        .forEach(island -> units.addAll(island.units()));
    Session session = context.session();
    session
        .tasks()
        .run(
            "Copying",
            () ->
                CopiedLines.of(
                    context.cluster(),
                    context.topology(),
                    units,
                    context.cluster().nodes().setOf(selection.nodes()),
                    selection.partitions()),
            text -> {
              long lines = text.lines().filter(line -> !line.startsWith("#")).count();
              if (lines == 0) {
                session.say("Nothing was copied: no line of Slurm's files defines the selection.");
                return;
              }
              Labels.copy(text);
              boolean torus = !units.isEmpty() && context.topology().kind().hasFixedSize();
              session.say(
                  "Copied "
                      + Words.count(lines, "line")
                      + " of Slurm's text."
                      + (torus ? " They define the torus's nodes, but not the torus." : ""));
            });
  }

  /** Waits for the edits before it, so that pasting twice in a row numbers on twice. */
  void paste() {
    Session session = context.session();
    String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    session
        .edits()
        .whenSettled(
            () -> {
              EditContext now = EditContext.in(session);
              session
                  .tasks()
                  .run(
                      "Reading the clipboard",
                      () -> new Paste(now.cluster(), now.name(), text, now.selectedLeaves()),
                      new ClipboardEdits(now)::confirm);
            });
  }

  private void confirm(Paste paste) {
    Session session = context.session();
    Runnable apply =
        () ->
            session.apply(
                paste.edit(),
                EffectNotice.of(session, paste.summary()).andThen(context::selectMade));
    if (paste.cautions().isEmpty()) {
      apply.run();
    } else {
      Dialogs.ask(
          paste.edit().name() + "?",
          String.join("\n", paste.cautions()),
          new Dialogs.Choice("Paste", apply));
    }
  }
}
