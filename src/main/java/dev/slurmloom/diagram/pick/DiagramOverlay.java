package dev.slurmloom.diagram.pick;

import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.diagram.scene.UnitFigure;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is painted over a diagram and changes more often than it.
 *
 * @param highlighted if there are any, other nodes are faded
 * @param outage switches that are taken to be down, and what follows from that
 */
public record DiagramOverlay(
    Selected selected,
    @Nullable DiagramHit hovered,
    NodeSet highlighted,
    @Nullable Outage outage,
    DragPreview sketch) {
  public static final DiagramOverlay NONE =
      new DiagramOverlay(Selected.NONE, null, NodeSet.EMPTY, null, DragPreview.NONE);

  /**
   * @param names those of the nodes, and selected names that slurm.conf does not define
   */
  public record Selected(
      Set<String> units,
      NodeSet nodes,
      Set<String> names,
      Set<SwitchLink> links,
      Set<String> islands) {
    static final Selected NONE =
        new Selected(Set.of(), NodeSet.EMPTY, Set.of(), Set.of(), Set.of());
  }

  public DiagramOverlay with(@Nullable Outage other) {
    return new DiagramOverlay(selected, hovered, highlighted, other, sketch);
  }

  public DiagramOverlay with(DragPreview other, @Nullable DiagramHit hit) {
    return new DiagramOverlay(selected, hit, highlighted, outage, other);
  }

  public Set<String> dragged() {
    return sketch instanceof DragPreview.Moving moving ? moving.units() : Set.of();
  }

  public Set<String> down() {
    return outage == null ? Set.of() : outage.down();
  }

  public long countDown(List<String> realSwitches) {
    return outage == null
        ? 0
        : realSwitches.stream()
            .filter(
                device -> outage.failures().stream().anyMatch(failure -> failure.isDown(device)))
            .count();
  }

  public NodeSet cutOff() {
    return outage == null ? NodeSet.EMPTY : outage.cutOff();
  }

  /**
   * The largest job under a shape. In an outage, that of the best switch of the stack that is still
   * up.
   */
  public int largestJob(UnitFigure figure) {
    if (outage == null) {
      return figure.tile().largestJob();
    }
    return figure.shape().members().stream().mapToInt(outage::largestJob).max().orElse(0);
  }

  public boolean hovers(String unit) {
    return hovered != null && hovered.shapeUnits().contains(unit);
  }
}
