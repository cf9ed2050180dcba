package dev.slurmloom.importing.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.importing.tree.HostNameMatcher;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceTable;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gathers what the files of an import say. A cable that is listed from both ends counts once. */
public final class FoundCables {
  private static final int LISTED = 20;

  private record Ends(String network, CableEnd low, CableEnd high) {
    static Ends of(Cable cable) {
      return cable.a().device().compareTo(cable.b().device()) < 0
          ? new Ends(cable.network(), cable.a(), cable.b())
          : new Ends(cable.network(), cable.b(), cable.a());
    }
  }

  private record Topic(String file, String what) {}

  private final Cluster cluster;
  private final ImportOptions options;
  private final HostNameMatcher hosts;
  private final List<Cable> cables = new ArrayList<>();
  private final Set<Ends> seen = new HashSet<>();
  private final Map<String, DeviceTable.Listed> devices = new LinkedHashMap<>();
  private final Map<String, String> kinds = new LinkedHashMap<>();
  private final List<String> notices = new ArrayList<>();
  private final Map<Topic, Set<Integer>> lines = new LinkedHashMap<>();
  private final Set<String> asked = new HashSet<>();
  private final Set<String> nameless = new HashSet<>();
  private boolean isCutShort;

  public FoundCables(Cluster cluster, ImportOptions options) {
    this.cluster = cluster;
    this.options = options;
    this.hosts = new HostNameMatcher(cluster, options);
  }

  public ImportOptions options() {
    return options;
  }

  public HostNameMatcher hosts() {
    return hosts;
  }

  /** Says what kind a network is, such as InfiniBand. */
  public void network(String name, String kind) {
    kinds.putIfAbsent(name, kind);
  }

  public void add(Cable cable, Span where) {
    if (cable.a().device().equals(cable.b().device())) {
      note(where, "cables from a device to itself are left out");
    } else if (seen.add(Ends.of(cable))) {
      if (cables.size() == Limits.CABLES) {
        throw new LimitException(where, "the import", Limits.CABLES, "cables");
      }
      cables.add(cable);
    }
  }

  /** A device whose kind the input states. */
  public void describe(Device device) {
    devices.put(device.name(), new DeviceTable.Listed(device, true));
  }

  /** A device that has said what each of its ports leads to. A list of cables has none. */
  public void asked(String device) {
    asked.add(device);
  }

  void nameless(String adapter) {
    nameless.add(adapter);
  }

  void cutShort() {
    isCutShort = true;
  }

  public void note(String sentence) {
    notices.add(sentence);
  }

  /** What is said of several lines of a file becomes one sentence. */
  public void note(Span where, String what) {
    lines
        .computeIfAbsent(new Topic(where.source().path(), what), _ -> new TreeSet<>())
        .add(where.line());
  }

  public ImportedCables result() {
    Cabling cabling =
        Cabling.ofListed(
            cables,
            List.copyOf(devices.values()),
            kinds,
            name -> cluster.nodes().indexOf(name) >= 0);
    List<String> all = new ArrayList<>(notices);
    lines.forEach(
        (topic, numbers) ->
            all.add(
                "%s: %s: %s %s."
                    .formatted(
                        topic.file(),
                        topic.what(),
                        numbers.size() == 1 ? "line" : "lines",
                        some(numbers))));
    return new ImportedCables(cabling, new Survey(asked, nameless, isCutShort), all);
  }

  static String some(Collection<?> items) {
    return items.stream().limit(LISTED).map(String::valueOf).collect(Collectors.joining(", "))
        + (items.size() > LISTED ? " and " + Words.number(items.size() - LISTED) + " more" : "");
  }
}
