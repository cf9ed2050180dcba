package dev.slurmloom.diagram.pick;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.IslandFigure;
import dev.slurmloom.diagram.scene.IslandHeading;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.UnitTile;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The text of tooltips: in full, what the picture shortens or leaves out. */
public final class DiagramTooltips {
  /** A host list can run to megabytes, and the inspector has the whole of it. */
  private static final int LONGEST_LINE = 1200;

  private static final int MOST_FINDINGS = 6;

  private final Diagram diagram;
  private final DiagramContent content;
  private final NodeTable nodes;
  private final List<String> lines = new ArrayList<>();

  public DiagramTooltips(Diagram diagram) {
    this.diagram = diagram;
    content = diagram.content();
    nodes = content.nodes();
  }

  public String of(DiagramHit hit) {
    switch (hit) {
      case DiagramHit.Units units -> units(units.names());
      case DiagramHit.Handle handle ->
          lines.add(
              handle.upwards()
                  ? "Drag to the switch that goes above"
                  : "Drag to a switch that goes below");
      case DiagramHit.Node node -> node(node.node());
      case DiagramHit.UnknownName name ->
          lines.add(name.name() + "\nListed in " + name.unit() + ", but not defined in slurm.conf");
      case DiagramHit.Missing missing ->
          lines.add(missing.name() + "\nNamed as a child, but no line defines it");
      case DiagramHit.Links links -> links(links.links());
      case DiagramHit.Island island -> island(island);
      case DiagramHit.LeftOut leftOut -> {
        nodes(leftOut.nodes());
        findings(content.badges().onTray());
      }
      case DiagramHit.Category category -> {
        lines.add(category.label());
        nodes(category.nodes());
      }
    }
    return text();
  }

  /** For a screen reader: the fabric in figures, or else what is selected in it. */
  public String of(DiagramOverlay.Selected selected) {
    List<String> units = selected.units().stream().filter(content::isUnit).toList();
    if (units.size() == 1) {
      units(units);
    } else {
      lines.add(Hostlist.fold(units));
    }
    if (selected.nodes().size() == 1) {
      node(selected.nodes().first());
    } else {
      nodes(selected.nodes());
    }
    if (!selected.links().isEmpty()) {
      links(List.copyOf(selected.links()));
    }
    if (!text().isEmpty()) {
      return "Selected: " + text();
    }
    lines.add("Fabric of " + Words.count(content.fabric().islands().size(), "island"));
    content.fabric().islands().stream()
        .limit(MOST_FINDINGS)
        .forEach(
            island ->
                lines.add(
                    island.label() + ": " + figures(island.nodes().size(), island.largestJob())));
    lines.add(
        content.fabric().unplaced().isEmpty()
            ? ""
            : Words.count(content.fabric().unplaced().size(), "node") + " left out");
    return text();
  }

  private String text() {
    return lines.stream()
        .filter(line -> !line.isEmpty())
        .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line)
        .collect(Collectors.joining("\n"));
  }

  private void units(List<String> names) {
    UnitTile tile = content.tile(names.getFirst());
    lines.add(
        names.size() > 1 ? Hostlist.fold(names) + " (" + names.size() + " switches)" : tile.name());
    if (tile.kind() == UnitTile.Kind.DRAFT) {
      lines.add("A draft: not exported until something is under it");
      return;
    }
    lines.add(figures(content.fabric().under(tile.name()).size(), tile.largestJob()));
    List<String> real =
        names.stream().flatMap(name -> content.realSwitches(name).stream()).toList();
    lines.add(
        real.isEmpty() ? "" : "Stands for " + real.size() + " real switches: " + Words.hosts(real));
    lines.add(content.hosts(tile));
    List<String> children =
        names.stream().flatMap(name -> content.tile(name).children().stream()).distinct().toList();
    lines.add(children.isEmpty() ? "" : "Above " + Hostlist.fold(children));
    findings(
        names.stream().map(content.badges()::onUnit).reduce(FindingBadge.NONE, FindingBadge::and));
  }

  private static String figures(int nodeCount, int largestJob) {
    return Words.count(nodeCount, "node") + " · largest job " + UnitFigure.job(largestJob);
  }

  private void node(int node) {
    lines.add(nodes.name(node) + (content.isFuture(node) ? " (FUTURE)" : ""));
    content.analysis().now().ifPresent(now -> lines.add("Now " + now.state(node).description()));
    if (content.analysis().cluster().hasSlurmConf()) {
      lines.add(nodes.hardware(node).label());
      List<String> partitions =
          content.analysis().cluster().partitions().stream()
              .filter(each -> each.nodes().contains(node))
              .map(Partition::name)
              .toList();
      lines.add(partitions.isEmpty() ? "In no partition" : "In " + String.join(", ", partitions));
    }
  }

  private void nodes(NodeSet set) {
    if (!set.isEmpty()) {
      lines.add(Words.count(set.size(), "node") + ": " + nodes.fold(set));
    }
  }

  private void links(List<SwitchLink> links) {
    String parents = Hostlist.fold(links.stream().map(SwitchLink::parent).distinct().toList());
    String children = Hostlist.fold(links.stream().map(SwitchLink::child).distinct().toList());
    lines.add(parents + " above " + children);
    lines.add(links.size() > 1 ? Words.count(links.size(), "link") : "");
  }

  private void island(DiagramHit.Island hit) {
    for (IslandFigure island : diagram.islands()) {
      IslandHeading heading = island.heading();
      if (hit.onHeading() && heading != null && heading.name().equals(hit.name())) {
        lines.add(heading.title());
        lines.add(figures(heading.nodeCount(), heading.largestJob()));
        findings(island.badge().and(island.root().badge()));
      }
    }
  }

  private void findings(FindingBadge badge) {
    List<String> messages = badge.messages();
    messages.stream().limit(MOST_FINDINGS).forEach(message -> lines.add("• " + message));
    if (messages.size() > MOST_FINDINGS) {
      lines.add("and " + Words.count(messages.size() - MOST_FINDINGS, "more problem"));
    }
  }
}
