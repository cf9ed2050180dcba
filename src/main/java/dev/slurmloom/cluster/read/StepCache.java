package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.gres.GresConf;
import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeIndex;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.TopologyGraph;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.SourceText;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one place where reading a design reuses work. Each step of the reading is a pure function;
 * this remembers its result, and hands it to the next reading if the step's inputs are still the
 * same. It is filled by one reading and only read afterwards, so many may follow it at once.
 */
public final class StepCache {
  /** The steps that expand host lists. One that is left out hands its lists on untouched. */
  private enum Step {
    NODES,
    TOPOLOGIES,
    PARTITIONS
  }

  private record ReadCabling(List<Object> inputs, Cabling cabling) {}

  /** The results of one reading. */
  private static final class Results {
    final Map<FileRole, IncludeWalk> walks = new EnumMap<>(FileRole.class);
    @Nullable Settings settings;
    @Nullable Release release;
    @Nullable NodeTable nodes;
    @Nullable GresConf gres;
    @Nullable TopologyReader topologyReader;
    @Nullable Topologies topologies;
    ReadCabling cabling = new ReadCabling(List.of(), Cabling.NONE);

    /**
     * That of the latest reading to follow this one: an edit reads its cables before the window
     * does.
     */
    volatile ReadCabling nextCabling = cabling;

    final Map<Step, Map<String, HostlistExpansion>> expansions = new EnumMap<>(Step.class);
    Map<String, NodeList> nodeLists = new HashMap<>();
    Map<String, TopologyGraph> graphs = new HashMap<>();

    Results() {
      for (Step step : Step.values()) {
        expansions.put(step, new HashMap<>());
      }
    }

    Map<String, HostlistExpansion> expansionsOf(Step step) {
      return Objects.requireNonNull(expansions.get(step));
    }
  }

  private Step step = Step.PARTITIONS;
  private boolean sameHosts;
  private final Results now = new Results();
  private Results earlier = new Results();

  /** A cache for the next reading, which starts from the results of this one. */
  public StepCache next() {
    StepCache next = new StepCache();
    next.earlier = now;
    return next;
  }

  /** Lets go of the earlier reading, so that readings do not chain up in memory. */
  public void finish() {
    earlier = new Results();
  }

  /**
   * The lines of a file and its includes. Of a file that has changed, only the change is parsed.
   */
  public IncludeWalk walk(FileRole role, Design design, Release release) {
    IncludeWalk walk = earlier.walks.get(role);
    if (walk == null || !walk.readsSameFiles(role, design, release)) {
      for (SourceText old : walk == null ? List.<SourceText>of() : walk.files()) {
        design.file(old.path()).ifPresent(file -> ConfLine.parseAfter(old, file.source()));
      }
      walk = IncludeWalk.from(role, design, release);
    }
    now.release = release;
    now.walks.put(role, walk);
    return walk;
  }

  private boolean isUnchanged(FileRole role) {
    return Objects.equals(now.walks.get(role), earlier.walks.get(role));
  }

  public Settings settings(IncludeWalk conf) {
    Settings held = earlier.settings;
    now.settings =
        held != null && isUnchanged(FileRole.SLURM_CONF) ? held : new Settings(conf.lines());
    return now.settings;
  }

  /** The nodes of slurm.conf; without one, those that the topology file names. */
  public NodeTable nodes(IncludeWalk conf, Supplier<NodeTable> read) {
    NodeTable held = earlier.nodes;
    NodeTable nodes =
        held != null
                && !conf.files().isEmpty()
                && isUnchanged(FileRole.SLURM_CONF)
                && (earlier.release == now.release || NodeReader.readsAlikeOnEveryRelease(held))
            ? skip(Step.NODES, held)
            : take(Step.NODES, read);
    sameHosts = held != null && nodes.namesHostsAs(held);
    now.nodes = nodes;
    return nodes;
  }

  /** gres.conf, as it applies to the nodes. */
  public GresConf gres(Design design, Release release, Settings settings, NodeTable nodes) {
    IncludeWalk walk = walk(FileRole.GRES_CONF, design, release);
    GresConf held = earlier.gres;
    now.gres =
        held != null
                && isUnchanged(FileRole.GRES_CONF)
                && earlier.release == release
                && nodes.equals(earlier.nodes)
            ? held
            : new GresConf(walk, settings, nodes, release);
    return now.gres;
  }

  /**
   * The topologies. Most do not depend on the release, nor on more of the nodes than their names.
   */
  public Topologies topologies(TopologyReader reader, NodeTable nodes, HostlistReader lists) {
    Topologies held = earlier.topologies;
    TopologyReader before = earlier.topologyReader;
    if (held != null && before != null && sameHosts && reader.wouldRepeat(before, held, nodes)) {
      now.topologyReader = before;
      now.nodeLists = earlier.nodeLists;
      now.graphs = earlier.graphs;
      now.topologies = skip(Step.TOPOLOGIES, held);
    } else {
      now.topologyReader = reader;
      now.topologies = take(Step.TOPOLOGIES, () -> reader.read(nodes, lists, this));
    }
    return now.topologies;
  }

  private <T> T take(Step taken, Supplier<T> read) {
    step = taken;
    T result = read.get();
    step = Step.PARTITIONS;
    return result;
  }

  private <T> T skip(Step skipped, T held) {
    now.expansions.put(skipped, earlier.expansionsOf(skipped));
    return held;
  }

  /** The fabric's tables, in which the names of nodes are hosts. */
  public Cabling cabling(Design design, NodeTable nodes) {
    List<Object> inputs =
        List.of(
            design.file(FileRole.CABLES),
            design.file(FileRole.DEVICES),
            design.notes().networks(),
            nodes.index());
    now.cabling = earlier.cabling;
    if (!inputs.equals(now.cabling.inputs)) {
      ReadCabling next = earlier.nextCabling;
      now.cabling =
          inputs.equals(next.inputs)
              ? next
              : new ReadCabling(
                  inputs, earlier.cabling.cabling.after(design, name -> nodes.indexOf(name) >= 0));
      earlier.nextCabling = now.cabling;
    }
    return now.cabling.cabling;
  }

  /** The index of the names in some host lists. */
  NodeIndex index(List<String> lists, Supplier<NodeIndex> read) {
    NodeTable held = earlier.nodes;
    return held != null && earlier.release == now.release && held.index().lists().equals(lists)
        ? held.index()
        : read.get();
  }

  HostlistExpansion expansion(String list) {
    HostlistExpansion held = earlier.expansionsOf(step).get(list);
    return now.expansionsOf(step)
        .computeIfAbsent(list, _ -> held != null ? held : new HostlistExpansion(list));
  }

  /** What a list of a unit stands for. One with an error may read otherwise on another release. */
  NodeList nodeList(NameList list, NodeTable nodes) {
    if (list.error() != null) {
      return nodes.resolveHosts(list);
    }
    NodeList held = sameHosts ? earlier.nodeLists.get(list.pair().value()) : null;
    NodeList found =
        held != null ? new NodeList(list, held.nodes(), held.unknown()) : nodes.resolveHosts(list);
    now.nodeLists.put(list.pair().value(), found);
    return found;
  }

  TopologyGraph graph(String topology, Collection<TopologyUnit> units) {
    TopologyGraph held = earlier.graphs.get(topology);
    TopologyGraph graph = held != null && held.describes(units) ? held : new TopologyGraph(units);
    now.graphs.put(topology, graph);
    return graph;
  }
}
