package dev.slurmloom.cluster;

import dev.slurmloom.cluster.gres.GresConf;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.read.HostlistReader;
import dev.slurmloom.cluster.read.NodeReader;
import dev.slurmloom.cluster.read.PartitionReader;
import dev.slurmloom.cluster.read.StepCache;
import dev.slurmloom.cluster.read.TopologyReader;
import dev.slurmloom.cluster.settings.CgroupConf;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.design.notes.NoteMap;
import dev.slurmloom.design.notes.RackNotes;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Racks;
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
  private final StepCache cache;
  private final Settings settings;
  private final NodeTable nodes;
  private final GresConf gres;
  private final CgroupConf cgroup;
  private final Topologies topologies;
  private final Cabling cabling;
  private final NoteMap<RackNotes> rackNotes;
  private volatile @Nullable Racks racks;
  private final List<NamedNodeSet> namedSets;
  private final List<Partition> partitions;
  private final Map<String, Partition> partitionsByName = new HashMap<>();

  private Cluster(Design design, Release controllerRelease, StepCache cache) {
    this.controllerRelease = controllerRelease;
    this.release = controllerRelease.checkedAs();
    this.cache = cache;
    this.conf = cache.walk(FileRole.SLURM_CONF, design, release);
    this.settings = cache.settings(conf);
    HostlistReader lists = new HostlistReader(release, cache);
    TopologyReader topologyReader =
        new TopologyReader(
            design, cache.walk(FileRole.TOPOLOGY_CONF, design, release), release, settings);
    this.nodes =
        cache.nodes(
            conf,
            () ->
                design.has(FileRole.SLURM_CONF)
                    ? NodeReader.read(conf, release, lists)
                    : NodeReader.namedIn(topologyReader.nodeLists(), lists));
    this.gres = cache.gres(design, release, settings, nodes);
    this.cgroup = CgroupConf.of(cache.walk(FileRole.CGROUP_CONF, design, release));
    this.topologies = cache.topologies(topologyReader, nodes, lists);
    PartitionReader partitionReader = new PartitionReader(nodes, topologies, release, lists);
    this.namedSets = partitionReader.namedSets(conf);
    this.partitions = partitionReader.partitions(conf);
    partitions.forEach(partition -> partitionsByName.putIfAbsent(partition.name(), partition));
    HostlistReader.checkUnknownLimit(topologies, partitions);
    this.cabling = cache.cabling(design, nodes);
    this.rackNotes = design.notes().racks();
    cache.finish();
  }

  /**
   * Resolves a design, however broken.
   *
   * @throws LimitException if it is beyond a limit
   */
  public static Cluster resolve(Design design, Release release) {
    return new Cluster(design, release, new StepCache());
  }

  /** Resolves another state of the design, as the same release, and reuses what they share. */
  public Cluster after(Design changed) {
    return after(changed, release);
  }

  /** As {@link #resolve}, but faster for a design that has much in common with this one. */
  public Cluster after(Design changed, Release readAs) {
    return new Cluster(changed, readAs, cache.next());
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

  /** Whether trees are read as dragonflies, where more nodes in the tree can mean smaller jobs. */
  public boolean isDragonfly() {
    return settings.mentions("TopologyParam", "Dragonfly") && selectType().equals("cons_tres");
  }

  /** Whether slurmctld serves the files to the hosts that ask for them. */
  public boolean isConfigless() {
    return controllerRelease.has(Behaviour.CONFIGLESS)
        && settings.mentions("SlurmctldParameters", "enable_configless");
  }

  public NodeTable nodes() {
    return nodes;
  }

  public GresConf gres() {
    return gres;
  }

  public CgroupConf cgroup() {
    return cgroup;
  }

  /** The real networks, which Slurm never sees. Empty for a design without cables. */
  public Cabling cabling() {
    return cabling;
  }

  public Racks racks() {
    Racks known = racks;
    if (known == null) {
      known =
          new Racks(
              cabling, rackNotes, name -> nodes.indexOf(name) >= 0, () -> nodes.names(nodes.all()));
      racks = known;
    }
    return known;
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
