package dev.slurmloom.ui.racks;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.canvas.DeviceThumbnail;
import dev.slurmloom.ui.canvas.DiagramThumbnail;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.CableChanges;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.fix.EditEffect;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What copying a rack adds, and its picture: the racks if the copies are in any, and else the
 * topology.
 *
 * @param made what to select afterwards
 */
record RackCopyPreview(
    Edit edit,
    Selection made,
    @Nullable RacksPicture racks,
    @Nullable Diagram topology,
    String headline,
    EditEffect effect,
    List<String> consequences) {

  /**
   * Tries the edit, which is work for the background.
   *
   * @param ofDevices whether the view that is shown is one of real devices
   */
  static RackCopyPreview of(Snapshot before, Edit edit, String topology, boolean ofDevices) {
    Snapshot after = before.apply(edit);
    Cluster was = before.cluster();
    Cluster now = after.cluster();
    List<Device> added =
        now.cabling().devices().stream()
            .filter(device -> was.racks().device(device.name()).isEmpty())
            .toList();
    List<String> names = added.stream().map(Device::name).toList();
    List<String> switches = added.stream().filter(Device::isSwitch).map(Device::name).toList();
    List<String> nodes =
        now.nodes().names(now.nodes().all()).stream()
            .filter(node -> was.nodes().indexOf(node) < 0)
            .toList();
    Topology old = TopologyChange.topology(was, topology);
    Topology grown = TopologyChange.topology(now, topology);
    List<String> units =
        grown.units().stream()
            .map(TopologyUnit::name)
            .filter(unit -> old.unit(unit).isEmpty())
            .toList();
    List<String> parents =
        units.stream().flatMap(unit -> grown.graph().parents(unit).stream()).distinct().toList();
    String headline =
        "Adds "
            + counted(nodes, "node")
            + (now.cabling().isEmpty()
                ? " and "
                    + counted(units, grown.unitKind().unitNoun())
                    + (parents.isEmpty() ? "" : ", under " + Words.hosts(parents))
                : ", "
                    + counted(switches, "switch")
                    + " and "
                    + Words.count(
                        names.stream()
                            .flatMap(device -> now.cabling().cablesOf(device).stream())
                            .distinct()
                            .count(),
                        "cable"));
    boolean inRacks = !now.racks().holding(names).isEmpty();
    return new RackCopyPreview(
        edit,
        ofDevices
            ? Selection.ofDevices(names, now)
            : units.isEmpty() ? Selection.ofNodes(nodes) : Selection.ofUnits(units),
        inRacks ? DeviceThumbnail.racksOf(after, names) : null,
        inRacks
            ? null
            : DiagramThumbnail.draw(after, topology, PreviewDialog.WIDTH, PreviewDialog.HEIGHT),
        headline,
        EditEffect.between(before, after),
        Stream.concat(
                CableChanges.between(was.cabling(), now.cabling()).stream().map(line -> line + "."),
                Stream.of(DesignComparison.of(before, after).summary()))
            .toList());
  }

  private static String counted(List<String> names, String noun) {
    return names.isEmpty()
        ? "no " + noun
        : Words.count(names.size(), noun) + " (" + Words.hosts(names) + ")";
  }
}
