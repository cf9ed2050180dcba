package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.gres.GresLine;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.List;

/** Gives nodes lines of gres.conf for their GPUs, and takes them off lines. */
public final class GpuLines {
  private GpuLines() {}

  /** Adds lines at the end of gres.conf, which is made if the design has none. */
  public static Design append(Design design, List<NewConfLine> lines) {
    DesignFile file =
        design.file(FileRole.GRES_CONF).orElseGet(() -> DesignFile.of(FileRole.GRES_CONF, ""));
    ConfPatch patch = new ConfPatch(design.with(file));
    lines.forEach(line -> patch.append(file.source(), line));
    return patch.apply();
  }

  /** Leaves a line to its other nodes, and removes it if there are none. */
  public static void takeOff(ConfPatch patch, GresLine line, NodeSet leaving, NodeTable nodes) {
    Pair head = line.line().head();
    String rest =
        line.namesNodes()
            ? HostlistEditor.remove(head.value(), nodes.names(leaving.intersect(line.nodes())))
            : nodes.fold(line.nodes().minus(leaving));
    if (rest.isEmpty()) {
      patch.removeLine(line.line());
    } else if (line.namesNodes()) {
      patch.setValue(head, rest);
    } else {
      patch.patch().insert(head.source(), head.keyStart(), "NodeName=" + rest + " ");
    }
  }

  /** A line for each type of a node's GPUs, whose devices are numbered on in the order given. */
  public static List<NewConfLine> of(NewConfLine start, List<Gres> gpus) {
    List<NewConfLine> lines = new ArrayList<>();
    long first = 0;
    for (Gres gres : gpus) {
      NewConfLine line = start.with("Name", gres.name());
      lines.add(
          (gres.type().isEmpty() ? line : line.with("Type", gres.type()))
              .with("File", files(gres, first)));
      first += gres.count();
    }
    return lines;
  }

  /** NVIDIA's device files, unless the type is one of AMD's Instinct models. */
  public static String files(Gres gpus, long first) {
    boolean amd = gpus.type().matches("(?i)(.*[_-])?mi\\d{2,3}[ax]?");
    return amd
        ? numbered("/dev/dri/renderD", 128 + first, gpus.count())
        : numbered("/dev/nvidia", first, gpus.count());
  }

  private static String numbered(String prefix, long first, long count) {
    return prefix + (count == 1 ? first : "[" + first + "-" + (first + count - 1) + "]");
  }
}
