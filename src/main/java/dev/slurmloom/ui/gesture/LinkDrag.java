package dev.slurmloom.ui.gesture;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * From a handle to another switch: the upper handle finds a parent, the lower one a child. Either
 * end stands for the whole selection if it is part of it.
 */
final class LinkDrag implements DragGesture {
  private final GestureSurface surface;
  private final Session session;
  private final DropPreview preview;
  private final boolean upwards;
  private final List<String> sources;

  LinkDrag(GestureSurface surface, Session session, DiagramHit.Handle handle) {
    this(surface, session, sources(session.view().selection().units(), handle), handle.upwards());
  }

  LinkDrag(GestureSurface surface, Session session, List<String> sources, boolean upwards) {
    this.surface = surface;
    this.session = session;
    this.sources = sources;
    this.upwards = upwards;
    preview = new DropPreview(surface, session);
  }

  private static List<String> sources(Set<String> selected, DiagramHit.Handle handle) {
    return selected.containsAll(handle.names()) ? List.copyOf(selected) : handle.names();
  }

  @Override
  public void moveTo(PointerState pointer) {
    List<String> targets = targets(pointer);
    Point end =
        pointer.units().stream()
            .filter(targets::contains)
            .findFirst()
            .flatMap(surface.diagram()::shapeOf)
            .map(box -> new Point(box.centreX(), upwards ? box.bottom() : box.y()))
            .orElse(pointer.world());
    Consumer<Boolean> sketch =
        refused ->
            surface.sketch(
                new DragPreview.Linking(sources, upwards, end, refused),
                targets.isEmpty() ? null : new DiagramHit.Units(targets));
    if (targets.isEmpty()) {
      preview.stop();
      sketch.accept(false);
      surface.hint(
          "Drop on the switch that goes " + (upwards ? "above " : "below ") + Words.hosts(sources),
          false,
          pointer);
    } else {
      preview.show(targets, link(targets), figure(targets), pointer, sketch);
    }
  }

  @Override
  public void end() {
    preview.stop();
  }

  @Override
  public void drop(PointerState pointer) {
    List<String> targets = targets(pointer);
    if (targets.isEmpty()) {
      return;
    }
    Edit link = link(targets);
    Design before = session.snapshot().design();
    Consumer<Snapshot> notice = EffectNotice.of(session, link.name() + ": done.");
    session
        .tasks()
        .watch(
            session.edits().attempt(link, null),
            after -> {
              if (!after.design().equals(before)) {
                notice.accept(after);
              }
            },
            failure -> {
              if (failure instanceof EditRefused refusal
                  && refusal.kind() == EditRefused.Kind.CHILD_UNDER_LEAF) {
                offerSplit(parents(targets), link);
              } else {
                session.events().failures().send(failure);
              }
            });
  }

  /**
   * A link is added to those that there are, which a drop on another switch might seem to replace.
   */
  private Function<Fabric, String> figure(List<String> targets) {
    Fabric before = session.fabric();
    List<String> parents = parents(targets);
    return after -> {
      List<String> others =
          (upwards ? sources : targets)
              .stream()
                  .flatMap(child -> before.topology().graph().parents(child).stream())
                  .filter(parent -> !parents.contains(parent))
                  .distinct()
                  .toList();
      return DropPreview.under(parents.getFirst(), before).apply(after)
          + (others.isEmpty() ? "" : "\nAlso stays under " + Words.hosts(others));
    };
  }

  private void offerSplit(List<String> parents, Edit link) {
    String topology = session.view().topology();
    List<String> leaves =
        parents.stream()
            .filter(
                parent ->
                    session
                        .fabric()
                        .topology()
                        .unit(parent)
                        .filter(TopologyUnit::isLeaf)
                        .isPresent())
            .toList();
    List<Edit> steps =
        Stream.concat(
                leaves.stream().map(leaf -> TopologyEdits.splitLeaf(topology, leaf)),
                Stream.of(link))
            .toList();
    Dialogs.ask(
        "Split " + Words.hosts(leaves) + "?",
        "In Slurm a switch holds either nodes or other switches. Splitting moves its nodes to a new"
            + " leaf under it, which makes room for the link.",
        new Dialogs.Choice(
            "Split and link", () -> session.apply(Edit.sequence(link.name(), steps))));
  }

  private List<String> targets(PointerState pointer) {
    List<String> over = pointer.units();
    if (!Collections.disjoint(over, sources)) {
      return List.of();
    }
    Set<String> selected = session.view().selection().units();
    return !over.isEmpty() && selected.containsAll(over) ? List.copyOf(selected) : over;
  }

  private List<String> parents(List<String> targets) {
    return upwards ? targets : sources;
  }

  private Edit link(List<String> targets) {
    return TopologyEdits.link(
        session.view().topology(), parents(targets), upwards ? sources : targets);
  }
}
