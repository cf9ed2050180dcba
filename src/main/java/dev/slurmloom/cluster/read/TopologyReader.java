package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.design.notes.TopologyNotes;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which topology file counts, as Slurm does, and reads it. */
public final class TopologyReader {
  private final Design design;
  private final Release release;
  private final IncludeWalk conf;
  private final boolean alone;
  private final Optional<TopologyKind> plugin;
  private final Optional<TopologyKind> confKind;
  private final @Nullable SourceText yaml;
  private final boolean inForce;

  /** Whether what it has read depends on the release, or on more of the nodes than their names. */
  private boolean usedMoreThanNames;

  public TopologyReader(Design design, IncludeWalk conf, Release release, Settings settings) {
    this.design = design;
    this.release = release;
    this.conf = conf;
    this.alone = !design.has(FileRole.SLURM_CONF);
    this.plugin =
        TopologyKind.inConf().stream()
            .filter(kind -> kind.plugin().equals(settings.plugin("TopologyPlugin")))
            .findFirst();
    TopologyNotes noted = design.notes().topology(Topology.DEFAULT_NAME);
    boolean drafted = !noted.drafts().isEmpty();
    this.confKind =
        kindOf(conf, plugin)
            .or(
                () ->
                    drafted || design.has(FileRole.TOPOLOGY_CONF)
                        ? Optional.of(TopologyKind.TREE)
                        : Optional.empty());
    boolean yamlCounts = release.has(Behaviour.TOPOLOGY_YAML) || confKind.isEmpty();
    this.yaml =
        design
            .file(FileRole.TOPOLOGY_YAML)
            .filter(_ -> yamlCounts)
            .map(DesignFile::source)
            .orElse(null);
    this.inForce =
        yaml != null ? release.has(Behaviour.TOPOLOGY_YAML) : alone || confKind.equals(plugin);
  }

  /** Whether it would read just what another reader has, from nodes with the same names. */
  boolean wouldRepeat(TopologyReader other, Topologies read, NodeTable nodes) {
    return !other.usedMoreThanNames
        && conf.equals(other.conf)
        && Objects.equals(yaml, other.yaml)
        && confKind.equals(other.confKind)
        && plugin.equals(other.plugin)
        && inForce == other.inForce
        && !placesNodes(nodes)
        && read.all().stream()
            .allMatch(topology -> drafts(topology.name()).equals(other.drafts(topology.name())));
  }

  /** In their order, which is that of the units. */
  private List<Map.Entry<String, List<String>>> drafts(String topology) {
    return List.copyOf(design.notes().topology(topology).drafts().entrySet());
  }

  private static boolean placesNodes(NodeTable nodes) {
    return nodes.runs().stream().anyMatch(group -> group.attributes().pair("Topology").isPresent());
  }

  /** The values that name nodes, which define them where there is no slurm.conf. */
  public List<Pair> nodeLists() {
    if (yaml == null) {
      return conf.lines().stream().flatMap(line -> line.pair("Nodes").stream()).toList();
    }
    YamlNode root = YamlFile.of(yaml).root();
    return root == null ? List.of() : YamlTopologyReader.nodeLists(root).toList();
  }

  Topologies read(NodeTable nodes, HostlistReader lists, StepCache cache) {
    int oddBefore = lists.oddCount();
    List<TopologyFlaw> flaws = new ArrayList<>();
    KindReader.Context context = new KindReader.Context(nodes, lists, release);
    List<KindReader> readers = new ArrayList<>();
    if (yaml != null) {
      readers.addAll(new YamlTopologyReader(context, new YamlFields(flaws)).read(yaml));
    } else if (confKind.isPresent()) {
      readers.add(KindReader.of(Topology.DEFAULT_NAME, confKind.get(), context));
      readers.getFirst().readConf(conf);
    }
    if (readers.isEmpty()) {
      readers.add(new FlatReader(Topology.DEFAULT_NAME, context));
    }
    if (release.has(Behaviour.TOPOLOGY_ON_NODE_LINE)) {
      new NodeLineTopologyReader(readers, release, flaws).place(nodes);
      if (!inForce) {
        // The flat plugin, which Slurm then uses, takes any unit.
        flaws.removeIf(flaw -> flaw.kind() == TopologyFlaw.Kind.NODE_PLACEMENT);
      }
    }
    readers.forEach(reader -> reader.addDrafts(design.notes().topology(reader.name).drafts()));
    List<Topology> all = readers.stream().map(reader -> reader.finish(cache)).toList();
    usedMoreThanNames = placesNodes(nodes) || lists.oddCount() > oddBefore;
    Topology standard =
        all.stream().filter(Topology::isMarkedDefault).findFirst().orElse(all.getFirst());
    FileRole source =
        yaml != null
            ? FileRole.TOPOLOGY_YAML
            : confKind.isPresent() ? FileRole.TOPOLOGY_CONF : null;
    return new Topologies(
        all, standard, source, inForce, plugin.orElse(null), conf, List.copyOf(flaws));
  }

  /** The plugin's kind, unless the file holds only another kind; empty if neither tells. */
  private static Optional<TopologyKind> kindOf(IncludeWalk conf, Optional<TopologyKind> plugin) {
    List<TopologyKind> written =
        TopologyKind.inConf().stream()
            .filter(kind -> !conf.records(kind.recordKey()).isEmpty())
            .toList();
    return plugin
        .filter(kind -> written.isEmpty() || written.contains(kind))
        .or(() -> written.stream().findFirst());
  }
}
