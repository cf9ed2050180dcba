package dev.slurmloom.ui.problems;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.FixTrial;
import dev.slurmloom.workspace.fix.Fixer;
import dev.slurmloom.workspace.save.FileChange;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;

/**
 * Applies fixes for any pane: a safe one at once, and any other once the user has seen what it
 * does.
 */
public final class FixActions {
  private record Trial(FixTrial outcome, boolean safe, List<FileChange> changes) {}

  private FixActions() {}

  /** The fix's label, with an ellipsis if a preview comes first. */
  public static String label(Fix fix) {
    return fix.label() + (fix.safe() ? "" : "…");
  }

  public static Button button(Session session, Fix fix) {
    Button button = Buttons.of(label(fix), () -> apply(session, fix));
    Labels.hint(button, fix.label() + (fix.safe() ? "" : "\nShows what it changes first."));

    // The second half of a double click would land on whichever fix has moved up.
    button.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (event.getClickCount() == 2) {
            event.consume();
          }
        });
    return button;
  }

  /** One undo step. A fix that is usually safe is previewed too if on this design it is not. */
  public static void apply(Session session, Fix fix) {
    whenTried(
        session,
        fix.label(),
        before -> trial(before, fix),
        (before, trial) -> {
          Runnable commit =
              () ->
                  commit(
                      session,
                      fix.label(),
                      before,
                      trial.outcome.after(),
                      "Applied: " + fix.label());
          if (trial.changes.isEmpty()) {
            session.say(fix.label() + " would change nothing.");
          } else if (trial.safe) {
            commit.run();
          } else {
            FixPreviewDialog.show(session, fix.label(), trial.outcome, trial.changes, commit);
          }
        });
  }

  /** Shows the effect and the diff first, however safe the fix is. */
  public static void preview(Session session, Fix fix) {
    apply(session, Fix.unsafe(fix.edit()));
  }

  static void applyAllSafe(Session session) {
    whenTried(
        session,
        "Applying safe fixes",
        Fixer::applySafe,
        (before, result) -> {
          String refusals =
              result.refusals().stream().findFirst().map(reason -> " " + reason).orElse("");
          int count = result.applied().size();
          if (count == 0) {
            session.say("No fix is safe to apply unseen." + refusals);
          } else {
            String applied =
                "Applied " + Words.number(count) + (count == 1 ? " safe fix." : " safe fixes.");
            commit(session, "Apply safe fixes", before, result.snapshot(), applied + refusals);
          }
        });
  }

  /** Tries something in the background on the design as it is once the waiting edits are made. */
  private static <T> void whenTried(
      Session session, String label, Function<Snapshot, T> work, BiConsumer<Snapshot, T> then) {
    session
        .edits()
        .whenSettled(
            () -> {
              Snapshot before = session.snapshot();
              session
                  .tasks()
                  .run(label, () -> work.apply(before), result -> then.accept(before, result));
            });
  }

  private static Trial trial(Snapshot before, Fix fix) {
    FixTrial outcome = FixTrial.of(before, fix.edit());
    return new Trial(
        outcome,
        fix.safe() && outcome.isSafe(),
        FileChange.between(before.design(), outcome.after().design()));
  }

  /** Applies exactly what was judged, or nothing. */
  private static void commit(
      Session session, String name, Snapshot before, Snapshot after, String message) {
    session.apply(
        new Edit(
            name,
            (design, _) -> {
              if (!design.equals(before.design()) && !design.equals(after.design())) {
                throw new EditRefused("The design changed meanwhile, so the fix was not applied.");
              }
              return after.design();
            }),
        _ -> session.say(message));
  }
}
