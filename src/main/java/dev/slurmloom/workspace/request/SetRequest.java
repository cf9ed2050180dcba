package dev.slurmloom.workspace.request;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.edit.nodes.HardwareEdits;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.edit.topology.BlockEdits;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.PartitionSetting;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets keys of nodes, of partitions or of the cluster.
 *
 * @param assignments KEY=VALUE, where no value removes the key; for lists also KEY+= and KEY-=
 * @param kind null for whichever has the name
 */
public record SetRequest(String target, List<String> assignments, @Nullable NameKind kind)
    implements Request {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(\\w+)([+-]?)=(.*)");
  private static final Set<NameKind> KINDS =
      EnumSet.of(NameKind.NODE, NameKind.PARTITION, NameKind.CLUSTER);

  private record Assignment(String key, String sign, String value) {
    boolean is(String other) {
      return NodeLineSplitter.spellings(other).stream().anyMatch(key::equalsIgnoreCase);
    }

    List<String> words() {
      return SetRequest.words(value);
    }
  }

  @Override
  public List<Edit> edits(NameLookup names) {
    if (kind != null && !KINDS.contains(kind)) {
      throw new EditRefused("Only nodes, partitions and the cluster have keys to set.");
    }
    List<Assignment> all = parsed();
    List<String> targets = NameLookup.expand(target);
    Set<NameLookup.Meaning> meanings = new LinkedHashSet<>();
    List<String> unknown = new ArrayList<>();
    for (String name : targets) {
      names
          .only(name, names.meanings(name, kind == null ? KINDS : Set.of(kind)))
          .ifPresentOrElse(meanings::add, () -> unknown.add(name));
    }
    if (!unknown.isEmpty()) {
      throw new EditRefused(
          "There is no "
              + (kind == null ? "node or partition" : kind)
              + " "
              + Words.hosts(unknown)
              + ".");
    }
    return switch (names.only(target, List.copyOf(meanings)).orElseThrow().kind()) {
      case NODE -> ofNodes(targets, all);
      case PARTITION ->
          targets.stream()
              .flatMap(name -> all.stream().map(each -> ofPartition(name, each)))
              .toList();
      default -> all.stream().flatMap(each -> ofCluster(names, each)).toList();
    };
  }

  private List<Assignment> parsed() {
    List<Assignment> all = new ArrayList<>();
    for (String written : assignments) {
      Matcher parts = ASSIGNMENT.matcher(written);
      if (!parts.matches()) {
        throw new EditRefused(
            "\"" + written.replaceFirst("(?s)(?<=\\W).+", "…") + "\" is not KEY=VALUE.");
      }
      Assignment next =
          new Assignment(
              parts.group(1), parts.group(2), parts.group(3).replaceFirst("^\"(.*)\"$", "$1"));
      if (all.stream()
          .anyMatch(other -> other.is(next.key) && (other.sign.isEmpty() || next.sign.isEmpty()))) {
        throw new EditRefused(next.key + " is given twice.");
      }
      all.add(next);
    }
    return all;
  }

  /** Hardware goes through its own edit, so that the CPU count and gres.conf follow it. */
  private static List<Edit> ofNodes(List<String> nodes, List<Assignment> all) {
    Map<HardwareField, String> hardware = new EnumMap<>(HardwareField.class);
    Map<String, String> others = new LinkedHashMap<>();
    List<Edit> steps = new ArrayList<>();
    for (Assignment each : all) {
      if (each.sign.isEmpty()) {
        Stream.of(HardwareField.values())
            .filter(field -> each.is(field.key()))
            .findFirst()
            .ifPresentOrElse(
                field -> hardware.put(field, each.value), () -> others.put(each.key, each.value));
      } else if (each.is("Features")) {
        steps.add(Edit.planned("", cluster -> features(cluster, nodes, each)));
      } else {
        throw new EditRefused("Of a node's keys, only Features takes += and -=.");
      }
    }
    if (!hardware.isEmpty()) {
      steps.add(HardwareEdits.set(nodes, hardware));
    }
    if (!others.isEmpty()) {
      steps.add(NodeEdits.set(nodes, others));
    }
    return steps;
  }

  private static List<Edit> features(Cluster cluster, List<String> nodes, Assignment change) {
    NodeSet chosen = cluster.nodes().setOf(nodes);
    List<Edit> parts = new ArrayList<>();
    for (NodeGroup group : cluster.nodes().groupsOf(chosen)) {
      Set<String> features = new LinkedHashSet<>(words(HardwareField.FEATURES.valueOf(group)));
      if (change.sign.equals("+")
          ? features.addAll(change.words())
          : features.removeAll(Set.copyOf(change.words()))) {
        parts.add(
            NodeEdits.set(
                cluster.nodes().names(group.nodes().intersect(chosen)),
                Map.of("Features", String.join(",", features))));
      }
    }
    return List.of(Edit.together("", parts));
  }

  private static Edit ofPartition(String name, Assignment each) {
    if (each.is("PartitionName")) {
      throw new EditRefused("Use rename to give a partition another name.");
    }
    if (!each.sign.isEmpty()) {
      if (!each.is("Nodes")) {
        throw new EditRefused("Of a partition's keys, only Nodes takes += and -=.");
      }
      List<String> nodes = NameLookup.expand(each.value);
      return each.sign.equals("+")
          ? PartitionEdits.addNodes(name, nodes)
          : PartitionEdits.removeNodes(name, nodes);
    }
    return PartitionSetting.changePartition(name, each.key, each.value);
  }

  private static Stream<Edit> ofCluster(NameLookup names, Assignment each) {
    if (each.is("BlockSizes") && each.sign.isEmpty()) {
      return Stream.of(
          BlockEdits.setSizes(
              names.chosen().name(), each.words().stream().map(TypedEdits::count).toList()));
    }
    if (each.value.isEmpty() && each.sign.isEmpty()) {
      return Stream.of(SettingEdits.unset(each.key));
    }
    List<Pair> held = names.cluster().settings().all(each.key);
    if (held.size() > 1 && each.is("SlurmctldHost")) {
      if (held.stream().anyMatch(pair -> pair.value().equals(each.value))) {
        return Stream.empty();
      }
      throw NameLookup.several(
          "SlurmctldHost could mean any of these lines, so change the file itself",
          held.stream().map(pair -> pair.span() + ": " + pair.value()).toList());
    }
    return switch (each.sign) {
      case "+" -> each.words().stream().map(word -> SettingEdits.addOption(each.key, word));
      case "-" -> each.words().stream().map(word -> SettingEdits.removeOption(each.key, word));
      default ->
          Stream.of(
              each.is("ClusterName")
                  ? SettingEdits.setClusterName(each.value)
                  : SettingEdits.set(each.key, each.value));
    };
  }

  private static List<String> words(String list) {
    return Stream.of(list.split(",")).map(String::strip).filter(word -> !word.isEmpty()).toList();
  }
}
