package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.gres.GpuDetection;
import dev.slurmloom.cluster.gres.GresLine;
import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.GresRefusal;
import dev.slurmloom.cluster.gres.GresShare;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes the GPU lines of some nodes afresh, where their Gres= has changed by more than a line can
 * follow: there is no line yet, or several, or one that is for every node.
 */
final class GpuLineRewriter {
  private static final Pattern NUMBERED = Pattern.compile("(.*?)(0|[1-9]\\d{0,5})");
  private static final int MOST_GPUS = 1024;

  /** One GPU, as a line describes it. Anything unknown is empty. */
  private record Device(String type, String file, String cores) {}

  private final Cluster cluster;
  private final ConfPatch patch;
  private final Map<GresLine, List<NodeSet>> leaving = new LinkedHashMap<>();
  private final Map<List<NewConfLine>, List<NodeSet>> added = new LinkedHashMap<>();

  private GpuLineRewriter(Design design, Cluster cluster) {
    this.cluster = cluster;
    this.patch = new ConfPatch(design);
  }

  /** Takes a design in which the nodes have their new Gres=, and the cluster before. */
  static Design follow(Design design, Cluster before, Collection<String> nodes) {
    NodeSet hadGpus = withGpus(before);
    // GPU nodes without a gres.conf in the design keep their own, which a new one would replace.
    if (!design.has(FileRole.GRES_CONF) && !hadGpus.isEmpty()) {
      return design;
    }
    Cluster cluster = before.after(design);
    NodeSet changed =
        cluster
            .nodes()
            .setOf(nodes)
            .intersect(
                withGpus(cluster).union(cluster.nodes().setOf(before.nodes().names(hadGpus))));
    GpuLineRewriter rewriter = new GpuLineRewriter(design, cluster);
    cluster.gres().groups().stream()
        .filter(group -> group.nodes().intersects(changed) && isOutOfStep(group))
        .forEach(group -> rewriter.rewrite(group, group.nodes().intersect(changed)));
    return rewriter.apply();
  }

  private static NodeSet withGpus(Cluster cluster) {
    return NodeSet.unionOf(
        cluster.nodes().byHardware().entrySet().stream()
            .filter(type -> type.getKey().gpus() > 0)
            .map(Map.Entry::getValue)
            .toList());
  }

  private static List<GresRecord> gpuRecords(NodeGres group) {
    return group.records().stream().filter(record -> record.name().equals("gpu")).toList();
  }

  private static boolean isOutOfStep(NodeGres group) {
    int gpus = group.hardware().gpus();
    int devices = gpuRecords(group).stream().mapToInt(GresRecord::devices).sum();
    boolean refused =
        group
            .refusal()
            .map(GresRefusal::record)
            .filter(record -> isAboutGpus(record.name()))
            .isPresent();
    return gpus <= MOST_GPUS && (refused || devices > gpus || !group.isCovered());
  }

  private static boolean isAboutGpus(String name) {
    return name.equals("gpu") || GresShare.dividesGpus(name);
  }

  private void rewrite(NodeGres group, NodeSet nodes) {
    // Without lines of their own, shards are spread evenly over whatever GPUs there are.
    group.records().stream()
        .filter(record -> isAboutGpus(record.name()))
        .flatMap(record -> record.linesFor(nodes).stream())
        .forEach(line -> leaving.computeIfAbsent(line, _ -> new ArrayList<>()).add(nodes));
    List<NewConfLine> lines = newLines(group);
    if (!lines.isEmpty()) {
      added.computeIfAbsent(lines, _ -> new ArrayList<>()).add(nodes);
    }
  }

  /** Without their NodeName. */
  private static List<NewConfLine> newLines(NodeGres group) {
    List<NewConfLine> lines = new ArrayList<>();
    Optional<String> ownDetection =
        group.records().stream()
            .filter(
                record ->
                    isAboutGpus(record.name()) && record.namesNodes() && record.has("AutoDetect"))
            .map(record -> record.text("AutoDetect"))
            .findFirst();
    ownDetection.ifPresent(method -> lines.add(NewConfLine.of("AutoDetect", method)));
    List<Gres> gpus = group.gpus();
    if (gpus.isEmpty() || group.detection().isOn()) {
      return lines;
    }
    if (gpus.stream().anyMatch(gres -> GpuDetection.isMig(gres.type()))) {
      // The device files of MIG instances cannot be guessed.
      boolean saidElsewhere =
          ownDetection.isEmpty()
              && group.records().stream()
                  .anyMatch(record -> record.namesNodes() && record.has("AutoDetect"));
      return saidElsewhere ? lines : List.of(NewConfLine.of("AutoDetect", "nvml"));
    }
    String flags =
        gpuRecords(group).stream().findFirst().map(record -> record.text("Flags")).orElse("");
    devices(group, gpus).stream()
        .collect(
            Collectors.groupingBy(
                device -> List.of(device.type(), device.cores()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .forEach(alike -> lines.add(line(alike, flags)));
    return lines;
  }

  /** The old devices as far as they go, and then the next numbers. */
  private static List<Device> devices(NodeGres group, List<Gres> gpus) {
    List<Device> old =
        gpuRecords(group).stream()
            .filter(record -> !record.has("MultipleFiles"))
            .flatMap(
                record ->
                    record.files().stream()
                        .map(
                            file ->
                                new Device(
                                    record.type(),
                                    file,
                                    record.coresPair().map(Pair::value).orElse(""))))
            .toList();
    List<String> types =
        gpus.stream()
            .flatMap(gres -> Collections.nCopies((int) gres.count(), gres.type()).stream())
            .toList();
    List<Device> spare = new ArrayList<>(old);
    List<Optional<Device>> kept = new ArrayList<>();
    for (String type : types) {
      Optional<Device> same =
          spare.stream().filter(device -> device.type().equalsIgnoreCase(type)).findFirst();
      same.ifPresent(spare::remove);
      kept.add(same);
    }
    Iterator<String> further = furtherFiles(old, gpus.getFirst()).iterator();
    List<Device> devices = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      Device device =
          kept.get(i)
              .orElseGet(
                  () -> spare.isEmpty() ? new Device("", further.next(), "") : spare.removeFirst());
      String cores = types.size() > old.size() ? spread(old, i, types.size()) : device.cores();
      devices.add(new Device(types.get(i), device.file(), cores));
    }
    return devices;
  }

  /** More GPUs are dealt out evenly over the sockets of the old ones, or else bound to none. */
  private static String spread(List<Device> old, int index, int count) {
    List<String> sockets = old.stream().map(Device::cores).distinct().toList();
    return sockets.isEmpty() || sockets.contains("") || count % sockets.size() != 0
        ? ""
        : sockets.get(index / (count / sockets.size()));
  }

  private static Stream<String> furtherFiles(List<Device> old, Gres gpus) {
    String usual = GpuLines.files(new Gres(gpus.name(), gpus.type(), 1), 0);
    Matcher first = NUMBERED.matcher(old.isEmpty() ? usual : old.getFirst().file());
    if (!first.matches()) {
      first.reset(usual).matches();
    }
    String prefix = first.group(1);
    Set<String> taken = old.stream().map(Device::file).collect(Collectors.toSet());
    return IntStream.iterate(Integer.parseInt(first.group(2)), number -> number + 1)
        .mapToObj(number -> prefix + number)
        .filter(file -> !taken.contains(file));
  }

  private static NewConfLine line(List<Device> alike, String flags) {
    Device first = alike.getFirst();
    return new NewConfLine(
        Stream.of(
                Map.entry("Name", "gpu"),
                Map.entry("Type", first.type()),
                Map.entry("File", Hostlist.fold(alike.stream().map(Device::file).toList())),
                Map.entry("Cores", first.cores()),
                Map.entry("Flags", flags))
            .filter(pair -> !pair.getValue().isEmpty())
            .toList());
  }

  private Design apply() {
    NodeSet withGpus = withGpus(cluster);
    leaving.forEach(
        (line, nodes) -> {
          NodeSet gone = NodeSet.unionOf(nodes);
          GpuLines.takeOff(
              patch,
              line,
              line.namesNodes() ? gone : gone.union(line.nodes().minus(withGpus)),
              cluster.nodes());
        });
    List<NewConfLine> lines = new ArrayList<>();
    added.forEach(
        (rests, nodes) -> {
          Map.Entry<String, String> head =
              Map.entry("NodeName", cluster.nodes().fold(NodeSet.unionOf(nodes)));
          rests.forEach(
              rest ->
                  lines.add(
                      new NewConfLine(
                          Stream.concat(Stream.of(head), rest.pairs().stream()).toList())));
        });
    return lines.isEmpty() ? patch.apply() : GpuLines.append(patch.apply(), lines);
  }
}
