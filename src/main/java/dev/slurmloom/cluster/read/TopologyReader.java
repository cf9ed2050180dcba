package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.Settings;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyBuilder;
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
import dev.slurmloom.syntax.SourceText;
import dev.slurmloom.syntax.YamlNode;
import java.util.ArrayList;
import java.util.List;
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

  public TopologyReader(Design design, Release release, Settings settings) {
    this.design = design;
    this.release = release;
    this.conf = IncludeWalk.from(FileRole.TOPOLOGY_CONF, design, release);
    this.alone = !design.has(FileRole.SLURM_CONF);
    this.plugin =
        TopologyKind.inConf().stream()
            .filter(kind -> kind.plugin().equals(settings.plugin("TopologyPlugin")))
            .findFirst();
    TopologyNotes noted = design.notes().topology(Topology.DEFAULT_NAME);
    boolean drafted = !noted.drafts().isEmpty();
    this.confKind =
        ConfTopologyReader.kindOf(conf, plugin)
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
  }

  /** The values that name nodes, which define them where there is no slurm.conf. */
  public List<Pair> nodeLists() {
    if (yaml == null) {
      return conf.lines().stream().flatMap(line -> line.pair("Nodes").stream()).toList();
    }
    YamlNode root = yaml.yaml().root();
    return root == null ? List.of() : YamlTopologyReader.nodeLists(root).toList();
  }

  public Topologies read(NodeTable nodes, HostlistReader lists, @Nullable Topologies previous) {
    List<TopologyFlaw> flaws = new ArrayList<>();
    UnitReader units = new UnitReader(nodes, lists, release);
    List<TopologyBuilder> drafts =
        yaml != null
            ? new YamlTopologyReader(units, new YamlFields(flaws)).read(yaml)
            : confKind.map(kind -> ConfTopologyReader.read(conf, kind, units)).stream().toList();
    if (drafts.isEmpty()) {
      drafts = List.of(new TopologyBuilder(Topology.DEFAULT_NAME, TopologyKind.FLAT, null));
    }
    boolean inForce =
        yaml != null ? release.has(Behaviour.TOPOLOGY_YAML) : alone || confKind.equals(plugin);
    if (release.has(Behaviour.TOPOLOGY_ON_NODE_LINE)) {
      new NodeLineTopologyReader(drafts, release, flaws).place(nodes);
      if (!inForce) {
        // The flat plugin, which Slurm then uses, takes any unit.
        flaws.removeIf(flaw -> flaw.kind() == TopologyFlaw.Kind.NODE_PLACEMENT);
      }
    }
    drafts.forEach(draft -> draft.addDrafts(design.notes().topology(draft.name).drafts()));
    List<Topology> all =
        drafts.stream()
            .map(
                draft ->
                    draft.build(previous == null ? null : previous.named(draft.name).orElse(null)))
            .toList();
    Topology standard =
        all.stream().filter(Topology::isMarkedDefault).findFirst().orElse(all.getFirst());
    FileRole source =
        yaml != null
            ? FileRole.TOPOLOGY_YAML
            : confKind.isPresent() ? FileRole.TOPOLOGY_CONF : null;
    return new Topologies(
        all, standard, source, inForce, plugin.orElse(null), conf, List.copyOf(flaws));
  }
}
