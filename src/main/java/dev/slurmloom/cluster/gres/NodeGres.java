package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Nodes that read gres.conf alike, and how Slurm matches their records to their Gres=. */
public final class NodeGres {
  private final NodeSet nodes;
  private final Hardware hardware;
  private final boolean cloud;
  private final List<GresRecord> records;
  private final GpuDetection detection;
  private final List<Gres> unlisted;
  private final List<GresShare> shares;
  private final List<GresRecord> unused;
  private final Optional<GresRefusal> refusal;

  NodeGres(
      NodeSet nodes,
      Hardware hardware,
      boolean cloud,
      List<GresRecord> records,
      GpuDetection detection,
      List<String> types,
      Release release) {
    this.nodes = nodes;
    this.hardware = hardware;
    this.cloud = cloud;
    this.records = records;
    this.detection = detection;
    List<Gres> written = summed(Gres.parse(hardware.gres()));
    this.unlisted = written.stream().filter(gres -> !types.contains(gres.name())).toList();
    // Slurm takes the lines for every node before those that name this one.
    this.unused =
        records.stream()
            .filter(record -> !record.name().isEmpty())
            .sorted(Comparator.comparing(GresRecord::namesNodes))
            .collect(Collectors.toCollection(ArrayList::new));
    this.shares =
        written.stream()
            .filter(gres -> types.contains(gres.name()))
            .map(gres -> GresShare.take(gres, unused))
            .toList();
    this.refusal =
        types.isEmpty()
            ? Optional.empty()
            : new GresRefusalFinder(records, shares, types, release).first();
  }

  /** Slurm adds up a name and type that Gres= has twice. */
  private static List<Gres> summed(List<Gres> written) {
    Map<List<String>, Gres> sums = new LinkedHashMap<>();
    written.forEach(
        gres ->
            sums.merge(
                List.of(gres.name(), gres.type()),
                gres,
                (one, other) -> new Gres(one.name(), one.type(), one.count() + other.count())));
    return sums.values().stream().filter(gres -> gres.count() > 0).toList();
  }

  public NodeSet nodes() {
    return nodes;
  }

  public Hardware hardware() {
    return hardware;
  }

  /** Whether slurmctld reads their records too, so that what stops slurmd stops it. */
  public boolean isCloud() {
    return cloud;
  }

  /** Their lines of gres.conf, in reading order. */
  public List<GresRecord> records() {
    return records;
  }

  public GpuDetection detection() {
    return detection;
  }

  /** What their Gres= has but GresTypes lacks, and Slurm therefore drops. */
  public List<Gres> unlisted() {
    return unlisted;
  }

  /** The rest of their Gres=. */
  public List<GresShare> shares() {
    return shares;
  }

  /** The GPUs among their shares, type by type. */
  public List<Gres> gpus() {
    return shares.stream().map(GresShare::wanted).filter(Gres::isGpu).toList();
  }

  /** The records of which Slurm takes nothing. */
  public List<GresRecord> unused() {
    return Collections.unmodifiableList(unused);
  }

  /** The first thing at which slurmd stops, if any. */
  public Optional<GresRefusal> refusal() {
    return refusal;
  }

  /** How much of a share slurmd reports, if AutoDetect finds what is asked of it. */
  public long reported(GresShare share) {
    Gres wanted = share.wanted();
    if (wanted.isGpu()) {
      return detection.finds(wanted.type()) ? wanted.count() : share.withFiles();
    }
    if (!GresShare.dividesGpus(wanted.name()) || share.withFiles() == 0) {
      return wanted.count();
    }
    // Each file gets an equal whole part of its record's count, and keeps it if it is a GPU's.
    Set<String> gpuFiles =
        shares.stream()
            .filter(other -> other.wanted().isGpu())
            .flatMap(gpus -> gpus.taken().stream())
            .flatMap(taken -> taken.files().stream())
            .collect(Collectors.toSet());
    return share.taken().stream()
        .mapToLong(
            taken ->
                taken.count()
                    / Math.max(1, taken.files().size())
                    * taken.files().stream()
                        .filter(file -> detection.isOn() || gpuFiles.contains(file))
                        .count())
        .sum();
  }

  /** Whether slurmctld goes on to match their records, which it does not under AutoDetect. */
  public boolean isMatchedByController() {
    return cloud && !detection.isOn();
  }

  /**
   * Whether slurmd reports a record with its device files, so that slurmctld judges the rest of it.
   */
  public boolean reportsDevicesOf(GresRecord record) {
    return record.devices() > 0
        && !GresShare.dividesGpus(record.name())
        && shares.stream()
            .flatMap(share -> share.taken().stream())
            .anyMatch(taken -> taken.record().equals(record));
  }

  /** Whether slurmctld gets a record's Cores. Those of a GPU take the place of its shards'. */
  public boolean reportsCoresOf(GresRecord record) {
    if (!GresShare.dividesGpus(record.name())) {
      return reportsDevicesOf(record);
    }
    return !detection.isOn()
        && !unused.contains(record)
        && records.stream()
            .filter(gpus -> gpus.name().equals("gpu") && gpus.coresPair().isEmpty())
            .anyMatch(gpus -> !Collections.disjoint(gpus.files(), record.files()));
  }

  /** Whether they have shards or MPS and none of their GPUs is found, at which slurmd stops. */
  public boolean hasNoGpuToDivide() {
    return shares.stream().anyMatch(share -> GresShare.dividesGpus(share.wanted().name()))
        && shares.stream().noneMatch(this::hasGpuToDivide);
  }

  private boolean hasGpuToDivide(GresShare share) {
    return share.wanted().isGpu()
        && (detection.finds(share.wanted().type())
            || share.taken().stream()
                .anyMatch(
                    taken ->
                        !taken.files().isEmpty() && taken.record().text("Name").equals("gpu")));
  }

  /**
   * The records that slurmd takes for a share in another letter case. slurmctld, which minds the
   * case of a name and of a device's type, then does not count them.
   */
  public List<GresRecord> inOtherCase(GresShare share) {
    Gres wanted = share.wanted();
    if (wanted.isGpu() && detection.isOn()) {
      return List.of();
    }
    boolean typed = !wanted.type().isEmpty() && !GresShare.dividesGpus(wanted.name());
    return share.taken().stream()
        .map(GresShare.Taken::record)
        .filter(
            record ->
                !record.text("Name").equals(wanted.name())
                    || (typed && record.devices() > 0 && !record.type().equals(wanted.type())))
        .toList();
  }

  public boolean covers(GresShare share) {
    return reported(share) >= share.wanted().count() && inOtherCase(share).isEmpty();
  }

  /** Whether they report all that their Gres= promises. */
  public boolean isCovered() {
    return shares.stream().allMatch(this::covers);
  }
}
