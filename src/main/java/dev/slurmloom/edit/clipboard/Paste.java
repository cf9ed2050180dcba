package dev.slurmloom.edit.clipboard;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.NodeAdder;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.edit.topology.SideEffects;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds Slurm's lines to a design. Nothing is replaced: a node, unit or partition whose name is
 * taken gets the next free name, and the other pasted lines then call it by that.
 */
public final class Paste {
  private static final Set<String> UNIT_KEYS = Set.of("nodes", "switches", "linkspeed", "level");

  private final Cluster cluster;
  private final Topology topology;
  private final List<Edit> steps = new ArrayList<>();
  private final Set<String> cautions = new LinkedHashSet<>();
  private final List<String> made = new ArrayList<>();

  /** From each node's name in the clipboard to the name that it gets. */
  private final Map<String, String> nodeNames = new LinkedHashMap<>();

  /**
   * Pasted nodes that this design already defines just so. They are duplicated, with all that goes
   * with them, and not made from their lines.
   */
  private final Set<String> models = new LinkedHashSet<>();

  private boolean renamed;

  private String placed = "";

  /**
   * @param leaves where nodes go that are pasted without a leaf; with none, they are left out
   * @throws EditRefused if the text has nothing that the design can take
   */
  public Paste(Cluster cluster, String topology, String text, List<String> leaves) {
    this.cluster = cluster;
    this.topology = TopologyChange.topology(cluster, topology);
    PastedLines lines = PastedLines.parse(text);
    addNodes(lines.nodes());
    addGres(lines.gres());
    addUnits(lines.units());
    if (lines.units().isEmpty() && !nodeNames.isEmpty() && !this.topology.isEmpty()) {
      place(leaves);
    }
    addPartitions(lines.partitions());
    leaveOut(
        lines.others().stream()
            .map(line -> line.pairs().isEmpty() ? line.span() : line.withoutComment())
            .map(span -> span.text().strip())
            .toList());
  }

  public Edit edit() {
    return Edit.sequence("Paste " + Words.brief(String.join(", ", made)), steps);
  }

  /** What the user should agree to first, since the lines do not show it. */
  public List<String> cautions() {
    return List.copyOf(cautions);
  }

  public String summary() {
    return "Pasted "
        + String.join(", ", made)
        + (renamed ? ". Names that were taken are numbered on." : ".")
        + placed;
  }

  private void place(List<String> leaves) {
    if (leaves.isEmpty()) {
      placed = " The nodes are in the tray: press M to place them.";
    } else {
      steps.add(Additions.place(topology.name(), List.copyOf(nodeNames.values()), leaves));
      placed =
          " The nodes are %s %s.".formatted(topology.unitKind().preposition(), Words.hosts(leaves));
    }
  }

  private void addNodes(List<LineAttributes> lines) {
    NodeTable table = cluster.nodes();
    List<String> pasted = lines.stream().flatMap(line -> names(line).stream()).toList();
    nodeNames.putAll(freeNames(table.names(table.all()), pasted));
    for (LineAttributes line : lines) {
      List<String> names = names(line);
      if (names.stream().allMatch(name -> isDefinedAs(name, line))) {
        models.addAll(names);
        continue;
      }
      boolean copies = !newNames(names).equals(names);
      Map<String, String> pairs = new LinkedHashMap<>();
      CopiedLines.inForce(line, "UpTime").stream()
          .filter(pair -> !copies || !NodeAdder.isPersonal(pair.key(), pair.value()))
          .forEach(pair -> pairs.put(pair.key(), pair.value()));
      steps.add(NodeEdits.add(Hostlist.foldInOrder(newNames(names)), pairs, List.of()));
      noteInherited(line);
    }
    if (!models.isEmpty()) {
      steps.addAll(Additions.copies(cluster, List.copyOf(models), newNames(List.copyOf(models))));
    }
    if (!pasted.isEmpty()) {
      made.add(Words.hosts(nodeNames.values()));
    }
  }

  private boolean isDefinedAs(String name, LineAttributes pasted) {
    int node = cluster.nodes().indexOf(name);
    return node >= 0
        && cluster
            .nodes()
            .groupOf(node)
            .filter(group -> commonPairs(group.attributes()).equals(commonPairs(pasted)))
            .isPresent();
  }

  /** The pairs that a copy of a node has too, which leaves out its address and the like. */
  private static Set<String> commonPairs(LineAttributes line) {
    return CopiedLines.inForce(line, "Port").stream()
        .filter(pair -> !NodeAdder.isPersonal(pair.key(), pair.value()))
        .map(pair -> pair.key().toLowerCase(Locale.ROOT) + "=" + pair.value())
        .collect(Collectors.toSet());
  }

  private void addGres(List<ConfLine> lines) {
    List<NewConfLine> added = new ArrayList<>();
    for (ConfLine line : lines) {
      List<String> named = PastedLines.names(line, "NodeName");
      if (!nodeNames.keySet().containsAll(named)) {
        cautions.add("gres.conf lines are taken only for the nodes that are pasted with them.");
      }
      List<String> fresh =
          named.stream()
              .filter(nodeNames::containsKey)
              .filter(node -> !models.contains(node))
              .toList();
      if (!fresh.isEmpty()) {
        added.add(
            CopiedLines.with(
                NewConfLine.of("NodeName", Hostlist.fold(newNames(fresh))),
                line.pairs().subList(1, line.pairs().size())));
      }
    }
    added.forEach(line -> steps.add(new Edit("", (design, _) -> withGres(design, line))));
  }

  private static Design withGres(Design design, NewConfLine line) {
    DesignFile file =
        design.file(FileRole.GRES_CONF).orElseGet(() -> DesignFile.of(FileRole.GRES_CONF, ""));
    return new ConfPatch(design.with(file)).append(file.source(), line).apply();
  }

  private void addUnits(List<ConfLine> lines) {
    if (lines.isEmpty()) {
      return;
    }
    String name = topology.name();
    List<String> pasted = lines.stream().map(line -> line.head().value()).toList();
    Map<String, String> names =
        freeNames(topology.units().stream().map(TopologyUnit::name).toList(), pasted);
    List<Edit> changes = new ArrayList<>();
    List<Edit> speeds = new ArrayList<>();
    List<String> listed = new ArrayList<>();
    for (ConfLine line : lines) {
      requireKind(line);
      String old = line.head().value();
      String unit = names.getOrDefault(old, old);
      List<String> children = PastedLines.names(line, "Switches");
      // scontrol lists the nodes under every switch, and only those of a leaf are its own.
      List<String> nodes = children.isEmpty() ? PastedLines.names(line, "Nodes") : List.of();
      listed.addAll(newNames(nodes));
      changes.add(TopologyEdits.placeNodes(name, newNames(nodes), unit));
      changes.add(
          TopologyEdits.link(
              name,
              List.of(unit),
              children.stream().map(child -> names.getOrDefault(child, child)).toList()));
      if (topology.unit(old).filter(own -> isSame(own, children, nodes)).isPresent()) {
        List<String> parents =
            topology.graph().parents(old).stream().filter(up -> !names.containsKey(up)).toList();
        changes.add(TopologyEdits.link(name, parents, List.of(unit)));
      }
      Optional<Pair> speed = line.pair("LinkSpeed");
      if (speed.isPresent() && topology.entry().isEmpty()) {
        speeds.add(TopologyEdits.setLinkSpeed(name, List.of(unit), speed.get().value()));
      } else {
        leaveOut(speed.stream().map(pair -> pair.span().text()).toList());
      }
      leaveOut(
          line.pairs().stream()
              .skip(1)
              .filter(pair -> !UNIT_KEYS.contains(pair.key().toLowerCase(Locale.ROOT)))
              .map(pair -> pair.span().text())
              .toList());
    }
    changes.addFirst(TopologyEdits.unplaceNodes(name, listed));
    changes.addFirst(TopologyEdits.addUnits(name, List.copyOf(names.values())));
    steps.add(Edit.together("", changes));
    steps.addAll(speeds);
    made.addFirst(Words.hosts(names.values()));
    NodeSet held = cluster.nodes().setOf(listed).intersect(topology.covered());
    if (!held.isEmpty()) {
      cautions.add(
          "The lines move %s. %s"
              .formatted(
                  Words.hosts(cluster.nodes().names(held)),
                  SideEffects.ofMoving(topology, held, List.of())));
    }
  }

  private void requireKind(ConfLine line) {
    TopologyKind kind = topology.unitKind();
    if (!topology.takesUnits()
        || !TopologyKind.inConf().contains(kind)
        || !line.startsWith(kind.recordKey())) {
      throw new EditRefused(
          "Line %d of the clipboard has %s=, and the topology that is shown is a %s topology."
              .formatted(line.span().line(), line.head().key(), topology.kind().plugin()));
    }
  }

  /**
   * Whether a pasted line was copied from this unit. If so, the copy goes under the same parents.
   */
  private boolean isSame(TopologyUnit own, List<String> children, List<String> nodes) {
    return Set.copyOf(own.children()).equals(Set.copyOf(children))
        && own.nodes().equals(cluster.nodes().setOf(nodes))
        && nodes.stream().filter(nodeNames::containsKey).allMatch(models::contains);
  }

  private void addPartitions(List<LineAttributes> lines) {
    Set<String> taken = new HashSet<>();
    cluster.partitions().forEach(partition -> taken.add(partition.name()));
    for (LineAttributes line : lines) {
      String name = NewNames.free(line.line().head().value(), taken::contains);
      renamed |= !name.equals(line.line().head().value());
      taken.add(name);
      String nodes = line.text("Nodes").orElse("");
      boolean all = nodes.equalsIgnoreCase("ALL");
      steps.add(PartitionEdits.add(name, all ? List.of() : newNames(NewNames.expand(nodes))));
      for (Pair pair : CopiedLines.inForce(line, "Default")) {
        if (pair.is("Topology") && cluster.topologies().named(pair.value()).isEmpty()) {
          cautions.add("Topology=" + pair.value() + " is left out, as there is no such topology.");
        } else if (all || !pair.is("Nodes")) {
          steps.add(PartitionEdits.set(name, pair.key(), pair.value()));
        }
      }
      noteInherited(line);
      made.add("partition " + name);
    }
  }

  /** A new line comes after this design's DEFAULT lines, which fill in what it does not say. */
  private void noteInherited(LineAttributes pasted) {
    String record = pasted.line().startsWith("NodeName") ? "NodeName" : "PartitionName";
    Map<String, String> inherited = new LinkedHashMap<>();
    cluster.conf().records(record).stream()
        .filter(ConfLine::isDefault)
        .flatMap(line -> line.pairs().stream().skip(1))
        .filter(pair -> !pair.is("Default"))
        .filter(
            pair ->
                NodeLineSplitter.spellings(pair.key()).stream()
                    .allMatch(key -> pasted.pair(key).isEmpty()))
        .forEach(pair -> inherited.put(pair.key().toLowerCase(Locale.ROOT), pair.span().text()));
    if (!inherited.isEmpty()) {
      cautions.add(
          "%s=DEFAULT adds %s to the pasted lines."
              .formatted(record, String.join(" ", inherited.values())));
    }
  }

  private void leaveOut(List<String> texts) {
    if (!texts.isEmpty()) {
      cautions.add("Not pasted: " + Words.firstFew(texts, 3, Words::brief) + ".");
    }
  }

  /** Each pasted name with itself, or if it is taken, with one that is numbered on. */
  private Map<String, String> freeNames(List<String> existing, List<String> pasted) {
    Map<String, String> names = new LinkedHashMap<>();
    for (String name : pasted) {
      if (names.put(name, name) != null) {
        throw new EditRefused("The clipboard defines " + name + " twice.");
      }
    }
    Set<String> taken = Set.copyOf(existing);
    List<String> clashing = pasted.stream().filter(taken::contains).toList();
    List<String> free =
        NewNames.following(Stream.concat(existing.stream(), pasted.stream()).toList(), clashing);
    for (int at = 0; at < clashing.size(); at++) {
      names.put(clashing.get(at), free.get(at));
    }
    renamed |= !clashing.isEmpty();
    return names;
  }

  private List<String> newNames(List<String> nodes) {
    return nodes.stream().map(node -> nodeNames.getOrDefault(node, node)).toList();
  }

  private static List<String> names(LineAttributes line) {
    return PastedLines.names(line.line(), "NodeName");
  }
}
