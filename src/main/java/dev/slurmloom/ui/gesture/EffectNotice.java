package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.topology.SiblingLinks;
import dev.slurmloom.edit.topology.SideEffects;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Tells the user what an edit did besides, such as recabling. */
public final class EffectNotice {
  private EffectNotice() {}

  /** To be made before the edit, and called with its result. Says nothing if that was all. */
  public static Consumer<Snapshot> of(Session session) {
    return of(session, "");
  }

  /** The same, after a sentence that is always said. */
  public static Consumer<Snapshot> of(Session session, String sentence) {
    Cluster before = session.snapshot().cluster();
    String topology = session.view().topology();
    return after -> say(session, sentence, SideEffects.between(before, after.cluster(), topology));
  }

  /** Likewise for an edit of cables or racks, which the topology may follow. */
  public static Consumer<Snapshot> ofFabric(Session session, Function<Snapshot, String> sentence) {
    Cluster before = session.snapshot().cluster();
    String topology = session.view().topology();
    return after ->
        say(
            session,
            sentence.apply(after),
            SideEffects.ofFabricEdit(before, after.cluster(), topology));
  }

  /** To be called once devices have been given a place. */
  public static void ofPlacing(Session session, Cluster before) {
    SideEffects.staleLengths(before, session.snapshot().cluster()).ifPresent(session::say);
  }

  private static void say(Session session, String sentence, List<String> effects) {
    if (!effects.isEmpty() || !sentence.isEmpty()) {
      session.say((sentence + " " + String.join(" ", effects)).strip());
    }
  }

  /** Points out the key that links a new switch, if it has no parent and its siblings have. */
  public static void offerSiblings(Session session, String unit) {
    Topology tree = session.fabric().topology();
    if (tree.kind().hasLinks() && tree.graph().isRoot(unit)) {
      List<String> parents = SiblingLinks.parents(tree, unit);
      if (!parents.isEmpty()) {
        session.say(
            "Press K to link " + unit + " like its siblings, to " + Words.hosts(parents) + ".");
      }
    }
  }
}
