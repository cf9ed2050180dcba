package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** gres.conf and GresTypes, and the nodes sorted by what these make of them. */
public final class GresConf {
  /** The records that some nodes have met so far, last first. Equal histories are one object. */
  private static final class History {
    final @Nullable History before;
    final @Nullable GresRecord last;
    final Map<GresRecord, History> next = new HashMap<>(2);

    History(@Nullable History before, @Nullable GresRecord last) {
      this.before = before;
      this.last = last;
    }

    History then(GresRecord record) {
      return next.computeIfAbsent(record, _ -> new History(this, record));
    }

    List<GresRecord> records() {
      List<GresRecord> records = new ArrayList<>();
      for (History at = this; at != null && at.last != null; at = at.before) {
        records.add(at.last);
      }
      return List.copyOf(records.reversed());
    }
  }

  private record Likeness(History history, Hardware hardware, boolean cloud) {
    /** May say no of equal hardware that is another object. */
    @SuppressWarnings("ReferenceEquality")
    boolean is(History other, Hardware otherHardware, boolean otherCloud) {
      return history == other && hardware == otherHardware && cloud == otherCloud;
    }
  }

  private record Reading(List<GresLine> lines, List<NodeGres> groups) {}

  private final IncludeWalk walk;
  private final NodeTable nodes;
  private final Release release;
  private final List<String> types;
  private final boolean standsAlone;

  // Made when first needed; a race merely makes it twice.
  private volatile @Nullable Reading reading;

  /**
   * @throws LimitException if the lines come to too many records
   */
  public GresConf(IncludeWalk walk, Settings settings, NodeTable nodes, Release release) {
    this.walk = walk;
    this.nodes = nodes;
    this.release = release;
    this.types =
        Arrays.stream(settings.text("GresTypes").orElse("").split(","))
            .filter(name -> !name.isEmpty())
            .toList();
    this.standsAlone = nodes.groups().isEmpty();
    checkLimit();
  }

  private void checkLimit() {
    long records = (long) walk.records("Name").size() * nodes.size();
    for (ConfLine line : walk.records("NodeName")) {
      records += GresLine.namesOn(line);
    }
    if (records > Limits.GRES_RECORDS) {
      throw new LimitException(
          walk.lines().getLast().span(),
          "gres.conf",
          Limits.GRES_RECORDS,
          "records, counted node by node");
    }
  }

  /** The lines of gres.conf and its includes; none if the design has no such file. */
  public IncludeWalk walk() {
    return walk;
  }

  public boolean exists() {
    return !walk.files().isEmpty();
  }

  /** The names in GresTypes. No other resource exists. */
  public List<String> types() {
    return types;
  }

  /** Slurm does not open gres.conf without GresTypes; with no node lines, that is not known. */
  public boolean isRead() {
    return !types.isEmpty() || standsAlone;
  }

  /** The CLOUD nodes, for which slurmctld reads gres.conf itself when it starts. */
  public NodeSet readByControllerFor() {
    return types.isEmpty() || !release.has(Behaviour.CONTROLLER_READS_CLOUD_GRES)
        ? NodeSet.EMPTY
        : NodeSet.unionOf(
            nodes.runs().stream()
                .filter(group -> group.state().contains("CLOUD"))
                .map(NodeGroup::nodes)
                .toList());
  }

  /**
   * False if an include is missing or a line does not parse, so that records may be out of sight.
   */
  public boolean isWhole() {
    return walk.includes().stream().allMatch(include -> include.file() != null)
        && walk.lines().stream().allMatch(this::parses);
  }

  private boolean parses(ConfLine line) {
    KeyScope scope = KeyScope.GRES;
    for (Pair pair : line.pairs()) {
      boolean first = pair.keyStart() == line.head().keyStart();
      if ((!first && scope == KeyScope.GRES)
          || pair.value().contains("=")
          || KeyCatalog.find(scope, pair.key())
              .filter(key -> key.status(release).accepted())
              .isEmpty()) {
        return false;
      }
      scope = first ? scope.after(pair.key()) : scope;
    }
    return line.strays().isEmpty();
  }

  /** The lines that start with Name or NodeName. */
  public List<GresLine> lines() {
    return reading().lines();
  }

  /**
   * The nodes but the FUTURE ones, in groups that have the same hardware and records. Empty unless
   * the file {@link #isWhole}.
   */
  public List<NodeGres> groups() {
    return reading().groups();
  }

  private Reading reading() {
    Reading known = reading;
    if (known == null) {
      known = read();
      reading = known;
    }
    return known;
  }

  private Reading read() {
    List<GresLine> lines =
        walk.lines().stream()
            .filter(line -> line.startsWith("NodeName") || line.startsWith("Name"))
            .map(line -> GresLine.of(line, nodes))
            .toList();
    if (!isWhole()) {
      return new Reading(lines, List.of());
    }
    return new Reading(lines, group(lines.isEmpty() ? alikeInHardware() : alike(histories(lines))));
  }

  private History[] histories(List<GresLine> lines) {
    History[] histories = new History[nodes.size()];
    Arrays.fill(histories, new History(null, null));
    Map<List<String>, GresRecord> records = new HashMap<>();
    for (GresLine line : lines) {
      GresRecord record = records.computeIfAbsent(content(line), _ -> new GresRecord(line.line()));
      record.add(line);
      line.nodes().stream().forEach(node -> histories[node] = histories[node].then(record));
    }
    return histories;
  }

  private static List<String> content(GresLine line) {
    List<String> words = new ArrayList<>();
    for (Pair pair : line.line().pairs()) {
      words.add(pair.key());
      words.add(pair.is("NodeName") ? "" : pair.value());
    }
    return words;
  }

  /** With no lines, no node need be looked at alone. */
  private Map<Likeness, NodeSet> alikeInHardware() {
    History none = new History(null, null);
    NodeSet cloud = readByControllerFor();
    Map<Hardware, NodeSet> types =
        standsAlone ? Map.of(Hardware.UNSPECIFIED, nodes.all()) : nodes.byHardware();
    Map<Likeness, NodeSet> alike = new HashMap<>();
    types.forEach(
        (hardware, ofType) -> {
          NodeSet present = ofType.intersect(nodes.present());
          alike.put(new Likeness(none, hardware, true), present.intersect(cloud));
          alike.put(new Likeness(none, hardware, false), present.minus(cloud));
        });
    alike.values().removeIf(NodeSet::isEmpty);
    return alike;
  }

  private Map<Likeness, NodeSet> alike(History[] histories) {
    NodeSet cloud = readByControllerFor();
    Map<Likeness, IntStream.Builder> alike = new HashMap<>();
    // A line's nodes are nearly always alike, and hashing each of 65,000 would show in every check.
    Likeness last = null;
    IntStream.Builder run = IntStream.builder();
    for (int node : nodes.present().toArray()) {
      Hardware hardware = nodes.hardware(node);
      if (last == null || !last.is(histories[node], hardware, cloud.contains(node))) {
        last = new Likeness(histories[node], hardware, cloud.contains(node));
        run = alike.computeIfAbsent(last, _ -> IntStream.builder());
      }
      run.add(node);
    }
    Map<Likeness, NodeSet> sets = new HashMap<>();
    alike.forEach((like, members) -> sets.put(like, NodeSet.of(members.build().toArray())));
    return sets;
  }

  private List<NodeGres> group(Map<Likeness, NodeSet> alike) {
    Optional<Pair> autoDetect =
        walk.records("AutoDetect").reversed().stream().findFirst().map(ConfLine::head);
    List<NodeGres> groups = new ArrayList<>();
    alike.forEach(
        (like, set) -> {
          List<GresRecord> records = like.history().records();
          groups.add(
              new NodeGres(
                  set,
                  like.hardware(),
                  like.cloud(),
                  records,
                  GpuDetection.of(records, autoDetect, release),
                  types,
                  release));
        });
    groups.sort(Comparator.comparingInt(group -> group.nodes().first()));
    return List.copyOf(groups);
  }
}
