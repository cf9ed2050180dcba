package dev.slurmloom.ui.gesture;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.StepKeeper;
import dev.slurmloom.edit.topology.SideEffects;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tries the edit that a drop would make, in the background, and says beside the pointer how it
 * went.
 */
final class DropPreview {
  /** What a drop would do, or why it would not. */
  private record Verdict(String text, boolean refused) {}

  private static final Verdict UNKNOWN = new Verdict("", false);

  private final GestureSurface surface;
  private final Session session;
  private final LatestTask latest;
  private Verdict verdict = UNKNOWN;
  private @Nullable Object target;
  private Runnable repaint = () -> {};

  DropPreview(GestureSurface surface, Session session) {
    this.surface = surface;
    this.session = session;
    latest = new LatestTask(session.tasks(), "Trying the change");
  }

  /**
   * @param over what the pointer is over; the edit is tried once for each
   * @param figure says what matters about the fabric that results
   * @param sketch draws the drag, given whether it would be refused
   */
  void show(
      Object over,
      Edit edit,
      Function<Fabric, String> figure,
      PointerState pointer,
      Consumer<Boolean> sketch) {
    repaint =
        () -> {
          sketch.accept(verdict.refused());
          surface.hint(verdict.text(), verdict.refused(), pointer);
        };
    if (!over.equals(target)) {
      target = over;
      verdict = new Verdict(edit.name(), false);
      Snapshot before = session.snapshot();
      String topology = session.view().topology();
      latest.run(
          () -> judge(before, topology, edit, figure),
          judged -> {
            if (over.equals(target)) {
              verdict = judged;
              repaint.run();
            }
          });
    }
    repaint.run();
  }

  /** The pointer is over nothing that would take the drop. */
  void stop() {
    target = null;
  }

  private static Verdict judge(
      Snapshot before, String topology, Edit edit, Function<Fabric, String> figure) {
    try {
      Design changed = edit.apply(before.design(), before.cluster());
      Cluster resolved = before.cluster().after(changed, before.release());
      Design design = StepKeeper.keep(before.design(), before.cluster(), changed, resolved);
      if (design.equals(before.design())) {
        return new Verdict("That is so already", false);
      }
      Analysis after = new Analysis(resolved.after(design, before.release()), design.notes());
      int was = before.analysis().largestJob();
      List<String> lines =
          new ArrayList<>(List.of(edit.name(), figure.apply(after.fabric(topology))));
      lines.addAll(SideEffects.between(before.cluster(), after.cluster(), topology));
      if (after.largestJob() != was) {
        lines.add("Largest job in the cluster " + change(was, after.largestJob()));
      }
      lines.removeIf(String::isEmpty);
      return new Verdict(String.join("\n", lines), false);
    } catch (EditRefused refusal) {
      boolean splits = refusal.kind() == EditRefused.Kind.CHILD_UNDER_LEAF;
      return new Verdict(
          refusal.getMessage() + (splits ? "\nDrop here to split the leaf." : ""), true);
    }
  }

  /** How the figure of a unit changes. */
  static Function<Fabric, String> under(String unit, Fabric before) {
    return after -> unit + ": " + change(before.largestJob(unit), after.largestJob(unit));
  }

  private static String change(int before, int after) {
    return "-N " + after + (after == before ? "" : " (now " + before + ")");
  }
}
