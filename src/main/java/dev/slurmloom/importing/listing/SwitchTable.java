package dev.slurmloom.importing.listing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.HostNameMatcher;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.importing.tree.LeafRemarks;
import dev.slurmloom.network.tree.LeafGroup;
import dev.slurmloom.network.tree.LeafGroups;
import dev.slurmloom.network.tree.NetworkPlanes;
import dev.slurmloom.network.tree.SwitchCable;
import dev.slurmloom.network.tree.UniqueSwitchNames;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedAcyclicGraph;
import org.jgrapht.traverse.TopologicalOrderIterator;

/**
 * A table of node, switch and parent as a tree. The table says which way is up, so its switches
 * keep their names and places; only leaves that serve the same nodes merge.
 */
public final class SwitchTable {
  private static final Pattern SLIP = Pattern.compile("(?<!\\d)\\s|\\s(?!\\d)|[.,;:*?]$");

  private final HostNameMatcher hosts;
  private final Graph<String, DefaultEdge> graph = new DirectedAcyclicGraph<>(DefaultEdge.class);
  private final Map<String, String> nameOfCell = new HashMap<>();
  private final UniqueSwitchNames names = new UniqueSwitchNames(List.of());
  private final List<SwitchCable> links = new ArrayList<>();
  private final List<ImportRemark> remarks = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private final Map<String, String> spellings = new HashMap<>();
  private final ListingLimits limits = new ListingLimits();
  private final LeafGroups groups;

  /** With a slurm.conf in the cluster, only its nodes are placed. */
  public SwitchTable(List<SourceText> tables, Cluster cluster, ImportOptions options) {
    this(tables, List.of(), cluster, options);
  }

  /** The switches from the top down to a node. */
  public record Descent(List<String> switches, String node, Span where) {}

  public static SwitchTable of(List<Descent> descents, Cluster cluster, ImportOptions options) {
    return new SwitchTable(List.of(), descents, cluster, options);
  }

  private SwitchTable(
      List<SourceText> tables, List<Descent> descents, Cluster cluster, ImportOptions options) {
    this.hosts = new HostNameMatcher(cluster, options);
    tables.forEach(
        table ->
            notices.addAll(
                SwitchTableRows.read(table, name -> isPartition(name, cluster), this::add)));
    descents.forEach(this::add);
    this.groups = new LeafGroups(links, NetworkPlanes.UNKNOWN);
    remarks.addAll(LeafRemarks.of(groups));
  }

  /** sinfo marks the default partition with a star. */
  private static boolean isPartition(String cell, Cluster cluster) {
    return cluster.partition(cell.replaceFirst("\\*$", "")).isPresent();
  }

  private void add(Descent descent) {
    List<String> above =
        descent.switches.stream().map(cell -> switchName(cell, descent.where)).toList();
    add(
        new SwitchTableRows.SwitchRow(
            descent.node, descent.switches.getLast(), List.of(), List.of(), descent.where));
    for (int at = 1; at < above.size(); at++) {
      if (!graph.containsEdge(above.get(at - 1), above.get(at))) {
        link(above.get(at - 1), above.get(at), descent.where);
      }
    }
  }

  private void add(SwitchTableRows.SwitchRow row) {
    if (row.leaf().isEmpty()) {
      if (row.node().isEmpty()) {
        throw new InputException(row.span(), "the row has neither a node nor a switch");
      }
      remarks.add(
          new ImportRemark(ImportRemark.Kind.UNCABLED, row.node(), "row " + row.span().line()));
      return;
    }
    String leaf = switchName(row.leaf(), row.span());
    for (String host : limits.addNames(PrintedFields.expand(row.node(), row.span()), row.span())) {
      if (!HostNameMatcher.isValid(host)) {
        throw new InputException(row.span(), Words.brief(host) + " cannot be a node's name");
      }
      String place = leaf + ", row " + row.span().line();
      hosts
          .node(host)
          .ifPresentOrElse(
              node -> links.add(new SwitchCable(leaf, place, node, 0)),
              () -> remarks.add(new ImportRemark(ImportRemark.Kind.UNKNOWN_HOST, host, place)));
    }
    for (String cell : row.parents()) {
      String parent = switchName(cell, row.span());
      link(parent, leaf, row.span());
      row.cores().forEach(core -> link(switchName(core, row.span()), parent, row.span()));
    }
  }

  private void link(String parent, String child, Span where) {
    limits.addLinks(1, where);
    try {
      graph.addEdge(parent, child);
    } catch (IllegalArgumentException _) {
      throw new InputException(
          where, parent + " cannot be the parent of " + child + ": that makes a cycle");
    }
  }

  private String switchName(String cell, Span where) {
    return nameOfCell.computeIfAbsent(
        cell,
        _ -> {
          limits.addUnit(where);
          requireDistinct(cell, where);
          String clean = UniqueSwitchNames.clean(cell);
          String name = names.claim(clean.isEmpty() ? "switch" : clean);
          graph.addVertex(name);
          return name;
        });
  }

  /** A ditto mark is no name, and Leaf1 beside leaf1 is as likely a slip as a second switch. */
  private void requireDistinct(String cell, Span where) {
    if (cell.codePoints().noneMatch(Character::isLetterOrDigit)) {
      throw new InputException(where, Words.quoted(cell) + " cannot be a switch's name");
    }
    String other =
        spellings.putIfAbsent(SLIP.matcher(cell.toLowerCase(Locale.ROOT)).replaceAll(""), cell);
    if (other != null) {
      throw new InputException(
          where,
          "%s and %s could be one switch or two; spell them alike, or rename one"
              .formatted(Words.quoted(other), Words.quoted(cell)));
    }
  }

  /** Switches with no node under them are left out, as older releases would not start. */
  public TopologyPlan plan() {
    Map<String, PlanUnit> units = new LinkedHashMap<>();
    Map<String, String> leafOfGroup = new HashMap<>();
    UniqueSwitchNames free = new UniqueSwitchNames(graph.vertexSet());
    for (LeafGroup group : groups.all()) {
      if (!groups.residents(group).isEmpty()) {
        String name =
            graph.outDegreeOf(group.name()) == 0
                ? group.name()
                : free.claim(group.name() + "-nodes");
        leafOfGroup.put(group.name(), name);
        units.put(
            name,
            PlanUnit.leaf(name, groups.residents(group))
                .commented(group.switches().size() > 1 ? String.join(", ", group.switches()) : ""));
      }
    }
    List<String> parentsFirst = new ArrayList<>();
    new TopologicalOrderIterator<>(graph).forEachRemaining(parentsFirst::add);
    for (String name : parentsFirst.reversed()) {
      if (graph.outDegreeOf(name) > 0) {
        List<String> children =
            Stream.concat(
                    Stream.ofNullable(leafOfGroup.get(groups.groupName(name))),
                    Graphs.successorListOf(graph, name).stream()
                        .map(
                            child ->
                                units.containsKey(child)
                                    ? child
                                    : leafOfGroup.get(groups.groupName(child))))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!children.isEmpty()) {
          units.put(name, PlanUnit.parent(name, children));
        }
      }
    }
    return TopologyPlan.tree(List.copyOf(units.values()));
  }

  /** Sentences on the columns and lines that were not used. */
  public List<String> notices() {
    return notices;
  }

  public List<ImportRemark> remarks() {
    return remarks;
  }
}
