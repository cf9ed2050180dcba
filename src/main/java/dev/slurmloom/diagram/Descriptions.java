package dev.slurmloom.diagram;

import dev.slurmloom.cluster.Words;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The text of tooltips: in full, what the picture shortens or leaves out. */
final class Descriptions {
  /** A host list can run to megabytes, and the inspector has the whole of it. */
  private static final int LONGEST_LINE = 1200;

  private static final int MOST_FINDINGS = 6;

  private final Diagram diagram;
  private final Content content;
  private final NodeTable nodes;
  private final List<String> lines = new ArrayList<>();

  Descriptions(Diagram diagram) {
    this.diagram = diagram;
    content = diagram.content();
    nodes = content.nodes();
  }

  String of(Hit hit) {
    switch (hit) {
      case Hit.Units units -> units(units.names());
      case Hit.Handle handle ->
          lines.add(
              handle.upwards()
                  ? "Drag to the switch that goes above"
                  : "Drag to a switch that goes below");
      case Hit.Node node -> node(node.node());
      case Hit.UnknownName name ->
          lines.add(name.name() + "\nListed in " + name.unit() + ", but not defined in slurm.conf");
      case Hit.Missing missing ->
          lines.add(missing.name() + "\nNamed as a child, but no line defines it");
      case Hit.Links links -> links(links.links());
      case Hit.Island island -> island(island);
      case Hit.LeftOut leftOut -> {
        nodes(leftOut.nodes());
        findings(content.badges().onTray());
      }
      case Hit.Category category -> {
        lines.add(category.label());
        nodes(category.nodes());
      }
    }
    return text();
  }

  /** For a screen reader: the fabric in figures, or else what is selected in it. */
  String of(Marks.Selected selected) {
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
    Tile tile = content.tile(names.getFirst());
    lines.add(
        names.size() > 1 ? Hostlist.fold(names) + " (" + names.size() + " switches)" : tile.name());
    if (tile.kind() == Tile.Kind.DRAFT) {
      lines.add("A draft: not exported until something is under it");
      return;
    }
    lines.add(figures(content.fabric().under(tile.name()).size(), tile.largestJob()));
    lines.add(tile.hosts());
    List<String> children =
        names.stream().flatMap(name -> content.tile(name).children().stream()).distinct().toList();
    lines.add(children.isEmpty() ? "" : "Above " + Hostlist.fold(children));
    findings(names.stream().map(content.badges()::onUnit).reduce(Badge.NONE, Badge::and));
  }

  private static String figures(int nodeCount, int largestJob) {
    return Words.count(nodeCount, "node") + " · largest job " + Figure.job(largestJob);
  }

  private void node(int node) {
    lines.add(nodes.name(node) + (content.isFuture(node) ? " (FUTURE)" : ""));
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

  private void links(List<Link> links) {
    String parents = Hostlist.fold(links.stream().map(Link::parent).distinct().toList());
    String children = Hostlist.fold(links.stream().map(Link::child).distinct().toList());
    lines.add(parents + " above " + children);
    lines.add(links.size() > 1 ? Words.count(links.size(), "link") : "");
  }

  private void island(Hit.Island island) {
    for (Zone zone : diagram.zones()) {
      Heading heading = zone.heading();
      if (island.onHeading() && heading != null && heading.name().equals(island.name())) {
        lines.add(heading.title());
        lines.add(figures(heading.nodeCount(), heading.largestJob()));
        findings(zone.badge().and(zone.root().badge()));
      }
    }
  }

  private void findings(Badge badge) {
    List<String> messages = badge.messages();
    messages.stream().limit(MOST_FINDINGS).forEach(message -> lines.add("• " + message));
    if (messages.size() > MOST_FINDINGS) {
      lines.add("and " + Words.count(messages.size() - MOST_FINDINGS, "more problem"));
    }
  }
}
