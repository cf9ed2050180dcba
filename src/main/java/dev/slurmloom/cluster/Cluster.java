package dev.slurmloom.cluster;

import dev.slurmloom.cluster.nodes.NodeIndex;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.read.HostlistReader;
import dev.slurmloom.cluster.read.NodeReader;
import dev.slurmloom.cluster.read.PartitionReader;
import dev.slurmloom.cluster.read.TopologyReader;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.LimitException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A design as one release of Slurm would read it, as far as it can be read. */
public final class Cluster {
  private final Release controllerRelease;
  private final Release release;
  private final IncludeWalk conf;
  private final HostlistReader lists;
  private final Settings settings;
  private final NodeTable nodes;
  private final Topologies topologies;
  private final List<NamedNodeSet> namedSets;
  private final List<Partition> partitions;
  private final Map<String, Partition> partitionsByName = new HashMap<>();

  private Cluster(Design design, Release controllerRelease, @Nullable Cluster previous) {
    this.controllerRelease = controllerRelease;
    this.release = controllerRelease.checkedAs();
    this.conf =
        IncludeWalk.from(
            FileRole.SLURM_CONF, design, release, previous == null ? null : previous.conf);
    this.lists = new HostlistReader(release, previous == null ? null : previous.lists);
    NodeIndex previousIndex =
        previous == null || previous.release != release ? null : previous.nodes.index();
    Cluster sameConf = previous != null && previous.conf.equals(conf) ? previous : null;

    this.settings = sameConf != null ? sameConf.settings : new Settings(conf.lines());
    TopologyReader topologyReader = new TopologyReader(design, release, settings);
    if (!design.has(FileRole.SLURM_CONF)) {
      this.nodes =
          new NodeTable(
              NodeIndex.of(topologyReader.nodeLists(), lists, previousIndex),
              List.of(),
              List.of(),
              NodeSet.EMPTY);
    } else {
      this.nodes =
          sameConf != null
                  && (sameConf.release == release
                      || NodeReader.readsAlikeOnEveryRelease(sameConf.nodes))
              ? sameConf.nodes
              : NodeReader.read(conf, release, lists, previousIndex);
    }
    this.topologies =
        topologyReader.read(nodes, lists, previous == null ? null : previous.topologies);
    PartitionReader partitionReader = new PartitionReader(nodes, topologies, release, lists);
    this.namedSets = partitionReader.namedSets(conf);
    this.partitions = partitionReader.partitions(conf);
    partitions.forEach(partition -> partitionsByName.putIfAbsent(partition.name(), partition));
    HostlistReader.checkUnknownLimit(topologies, partitions);
    lists.finish();
  }

  /**
   * Resolves a design, however broken.
   *
   * @throws LimitException if it is beyond a limit
   */
  public static Cluster resolve(Design design, Release release) {
    return resolve(design, release, null);
  }

  /** Gives the same result faster, by keeping what an earlier state of the design has in common. */
  public static Cluster resolve(Design design, Release release, @Nullable Cluster previous) {
    return new Cluster(design, release, previous);
  }

  /** The release that the files were read as. */
  public Release release() {
    return release;
  }

  /** slurmctld's release, which may be older than the one that the files were read as. */
  public Release controllerRelease() {
    return controllerRelease;
  }

  /** ClusterName in lower case, as Slurm uses it; empty if it is not set. */
  public String name() {
    return Settings.lower(settings.text("ClusterName").orElse(""));
  }

  /** False for a topology file alone, whose nodes are those that it names. */
  public boolean hasSlurmConf() {
    return !conf.files().isEmpty();
  }

  /** The lines of slurm.conf and its includes. */
  public IncludeWalk conf() {
    return conf;
  }

  public Settings settings() {
    return settings;
  }

  /** The select plugin in force, such as {@code cons_tres}, whether set or by default. */
  public String selectType() {
    String written = settings.plugin("SelectType");
    if (!written.isEmpty()) {
      return written;
    }
    return release.has(Behaviour.CONS_TRES_BY_DEFAULT) ? "cons_tres" : "linear";
  }

  /** Whether slurmctld serves the files to the hosts that ask for them. */
  public boolean isConfigless() {
    return controllerRelease.has(Behaviour.CONFIGLESS)
        && settings.mentions("SlurmctldParameters", "enable_configless");
  }

  public NodeTable nodes() {
    return nodes;
  }

  public Topologies topologies() {
    return topologies;
  }

  public List<NamedNodeSet> namedSets() {
    return namedSets;
  }

  /** In reading order, a repeated name included. */
  public List<Partition> partitions() {
    return partitions;
  }

  public Optional<Partition> partition(String name) {
    return Optional.ofNullable(partitionsByName.get(name));
  }

  /** The last partition with Default=YES. */
  public Optional<Partition> defaultPartition() {
    return partitions.reversed().stream()
        .filter(partition -> partition.attributes().isYes("Default"))
        .findFirst();
  }

  /**
   * False while a missing include or a broken line may hide nodes, which then only seem undefined.
   */
  public boolean nodesAreKnown() {
    return conf.includes().stream().allMatch(include -> include.file() != null)
        && nodes.runs().stream()
            .allMatch(group -> group.names().isWhole() && group.line().strays().isEmpty());
  }

  /** Whether MaxNodeCount leaves room for nodes that join without a line of their own. */
  public boolean expectsDynamicNodes() {
    return settings.number("MaxNodeCount").orElse(0) > nodes.size();
  }
}
