package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.gres.GresConf;
import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeIndex;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.cluster.topology.TopologyGraph;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.release.Release;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one place where reading a design reuses work. Each step of the reading is a pure function;
 * this remembers its result, and hands it to the next reading if the step's inputs are still the
 * same. It is filled by one reading and only read afterwards, so many may follow it at once.
 */
public final class StepCache {
  /** The results of one reading. */
  private static final class Results {
    @Nullable IncludeWalk conf;
    @Nullable Settings settings;
    @Nullable Release release;
    @Nullable NodeTable nodes;
    @Nullable GresConf gres;
    @Nullable Cabling cabling;
    List<Object> cablingInputs = List.of();
    final Map<String, HostlistExpansion> expansions = new HashMap<>();
    final Map<String, NodeList> nodeLists = new HashMap<>();
    final Map<String, TopologyGraph> graphs = new HashMap<>();
  }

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

  /** The lines of slurm.conf and its includes. Every reading starts here. */
  public IncludeWalk conf(Design design, Release release) {
    IncludeWalk held = earlier.conf;
    now.release = release;
    now.conf =
        held != null && held.readsSameFiles(FileRole.SLURM_CONF, design, release)
            ? held
            : IncludeWalk.from(FileRole.SLURM_CONF, design, release);
    return now.conf;
  }

  public Settings settings(IncludeWalk conf) {
    Settings held = earlier.settings;
    now.settings = held != null && conf.equals(earlier.conf) ? held : new Settings(conf.lines());
    return now.settings;
  }

  /** The nodes of slurm.conf; without one, those that the topology file names. */
  public NodeTable nodes(IncludeWalk conf, Supplier<NodeTable> read) {
    NodeTable held = earlier.nodes;
    now.nodes =
        held != null
                && !conf.files().isEmpty()
                && conf.equals(earlier.conf)
                && (earlier.release == now.release || NodeReader.readsAlikeOnEveryRelease(held))
            ? held
            : read.get();
    return now.nodes;
  }

  /** gres.conf, as it applies to the nodes. */
  public GresConf gres(Design design, Release release, Settings settings, NodeTable nodes) {
    GresConf held = earlier.gres;
    boolean sameFiles =
        held != null && held.walk().readsSameFiles(FileRole.GRES_CONF, design, release);
    now.gres =
        held != null && sameFiles && earlier.release == release && nodes.equals(earlier.nodes)
            ? held
            : new GresConf(
                IncludeWalk.from(FileRole.GRES_CONF, design, release), settings, nodes, release);
    return now.gres;
  }

  /** The fabric's tables, in which the names of nodes are hosts. */
  public Cabling cabling(Design design, NodeTable nodes) {
    now.cablingInputs =
        List.of(
            design.file(FileRole.CABLES),
            design.file(FileRole.DEVICES),
            design.notes().networks(),
            nodes.index());
    Cabling held = earlier.cabling;
    now.cabling =
        held != null && now.cablingInputs.equals(earlier.cablingInputs)
            ? held
            : Cabling.of(design, name -> nodes.indexOf(name) >= 0);
    return now.cabling;
  }

  /** The index of the names in some host lists. */
  NodeIndex index(List<String> lists, Supplier<NodeIndex> read) {
    NodeTable held = earlier.nodes;
    return held != null && earlier.release == now.release && held.index().lists().equals(lists)
        ? held.index()
        : read.get();
  }

  HostlistExpansion expansion(String list) {
    HostlistExpansion held = earlier.expansions.get(list);
    return now.expansions.computeIfAbsent(
        list, _ -> held != null ? held : new HostlistExpansion(list));
  }

  /** What a list of a unit stands for. One with an error may read otherwise on another release. */
  NodeList nodeList(NameList list, NodeTable nodes) {
    if (list.error() != null) {
      return nodes.resolveHosts(list);
    }
    NodeList held = nodes.equals(earlier.nodes) ? earlier.nodeLists.get(list.pair().value()) : null;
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
