package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The topologies to show and check: those that Slurm uses, else those of a file that it passes
 * over.
 *
 * @param all never empty: without any topology there is a flat one
 * @param standard the cluster's default
 * @param source the file that they come from, which need not exist yet; null for the lone flat one
 * @param inForce whether Slurm schedules by them; a topology file opened alone is taken to be
 * @param plugin the kind for which TopologyPlugin makes Slurm read topology.conf, if it does
 * @param conf the lines of topology.conf, whether or not it is the source
 */
public record Topologies(
    List<Topology> all,
    Topology standard,
    @Nullable FileRole source,
    boolean inForce,
    @Nullable TopologyKind plugin,
    IncludeWalk conf,
    List<TopologyFlaw> flaws) {

  public Optional<Topology> named(String name) {
    return all.stream().filter(topology -> topology.name().equals(name)).findFirst();
  }

  /** All of them, with the default before the others. */
  public Stream<Topology> defaultFirst() {
    return Stream.concat(Stream.of(standard), all.stream().filter(each -> !each.equals(standard)));
  }

  /** Those of one kind, for code that is about that kind alone. */
  public <T extends Topology> List<T> ofKind(Class<T> kind) {
    return all.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The topology that a partition selects, else the default. */
  public Topology of(Partition partition) {
    return partition.topologyName().flatMap(this::named).orElse(standard);
  }

  /** Whether slurmctld reads topology.conf, so that a mistake in its lines stops it. */
  public boolean readsConf() {
    return source == FileRole.TOPOLOGY_CONF && (inForce || plugin != null);
  }
}
