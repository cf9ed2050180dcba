package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes hardware so that the keys which depend on each other still agree. */
public final class HardwareEdits {
  private HardwareEdits() {}

  /**
   * Sets fields of any nodes; a blank value removes the key. Of sockets, cores and threads, those
   * not given stay as they are, and a written CPU count follows them.
   */
  public static Edit set(Collection<String> nodes, Map<HardwareField, String> typed) {
    String title =
        "Set "
            + typed.keySet().stream()
                .sorted()
                .map(HardwareField::key)
                .collect(Collectors.joining(", "))
            + " of "
            + NewNames.brief(nodes);
    return new Edit(
        title,
        (design, cluster) -> {
          SettingEdits.slurmConf(design);
          Map<HardwareField, String> values = new EnumMap<>(HardwareField.class);
          typed.forEach((field, value) -> values.put(field, field.written(value)));
          NodeSet chosen = NamedNodes.defined(cluster, nodes);
          Map<Map<String, String>, List<String>> alike = new LinkedHashMap<>();
          for (NodeGroup group : cluster.nodes().groupsOf(chosen)) {
            alike
                .computeIfAbsent(
                    attributes(group, values, cluster.release()), _ -> new ArrayList<>())
                .addAll(cluster.nodes().names(group.nodes().intersect(chosen)));
          }
          List<Edit> steps =
              alike.entrySet().stream()
                  .map(part -> NodeEdits.set(part.getValue(), part.getKey()))
                  .toList();
          Design changed = Edit.sequence(title, steps).apply(design, cluster);
          return values.containsKey(HardwareField.GRES)
              ? GpuLineRewriter.follow(changed, cluster, nodes)
              : changed;
        });
  }

  private static Map<String, String> attributes(
      NodeGroup group, Map<HardwareField, String> values, Release release) {
    Map<String, String> attributes = new LinkedHashMap<>();
    values.forEach((field, value) -> attributes.put(field.key(), value));
    if (Stream.of(HardwareField.SOCKETS, HardwareField.CORES, HardwareField.THREADS)
        .noneMatch(values::containsKey)) {
      return attributes;
    }
    LineAttributes line = group.attributes();
    Hardware old = group.hardware();
    long sockets = count(group, values, HardwareField.SOCKETS);
    long cores = count(group, values, HardwareField.CORES);
    long threads = count(group, values, HardwareField.THREADS);
    if ((double) sockets * cores * threads > Hardware.MAX_COUNT) {
      throw new EditRefused(
          "A node can have at most " + Words.count(Hardware.MAX_COUNT, "CPU") + ".");
    }
    boolean counted = NodeLineSplitter.inForce(line, "CPUs").isPresent();
    if (!values.getOrDefault(HardwareField.SOCKETS, "").isEmpty()
        || (counted && !values.containsKey(HardwareField.SOCKETS))) {
      putSockets(attributes, line, sockets, release);
    } else if (values.containsKey(HardwareField.SOCKETS)) {
      attributes.put("SocketsPerBoard", "");
    }
    if (counted) {
      boolean countsCores =
          old.threadsPerCore() > 1 && old.cpus() == old.sockets() * old.coresPerSocket();
      attributes.put("CPUs", String.valueOf(sockets * cores * (countsCores ? 1 : threads)));
    }
    return attributes;
  }

  private static void putSockets(
      Map<String, String> attributes, LineAttributes line, long sockets, Release release) {
    long boards = Math.max(1, line.number("Boards").orElse(1));
    if (sockets % boards != 0) {
      throw new EditRefused(
          Words.count(sockets, "socket") + " cannot be spread evenly over " + boards + " boards.");
    }
    if (line.pair("SocketsPerBoard").isPresent()) {
      attributes.remove("Sockets");
      attributes.put("SocketsPerBoard", String.valueOf(sockets / boards));
    } else {
      attributes.put(
          "Sockets",
          String.valueOf(
              release.has(Behaviour.SOCKETS_MEAN_PER_BOARD) ? sockets / boards : sockets));
    }
  }

  /** What the field will be. */
  private static long count(
      NodeGroup group, Map<HardwareField, String> values, HardwareField field) {
    String value = values.getOrDefault(field, field.valueOf(group));
    return value.isEmpty()
        ? group
            .attributes()
            .inherited(field.key())
            .map(pair -> NumberNotation.integer(pair.value()).orElse(1))
            .orElse(1L)
        : Long.parseLong(value);
  }
}
