package dev.slurmloom.workspace.request;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Removes whatever has some names, from every file.
 *
 * @param kind null for any
 */
public record RemoveRequest(List<String> hostlists, @Nullable NameKind kind) implements Request {
  @Override
  public List<Edit> edits(NameLookup names) {
    Set<NameKind> kinds = NameKind.orAnyPart(kind);
    Set<String> undefined =
        kinds.contains(NameKind.NODE) ? undefinedNodes(names.cluster()) : Set.of();
    Map<String, List<String>> switchesOf = new HashMap<>();
    Following.all(names.cluster(), names.snapshot().design().notes()).stream()
        .filter(Following::isTree)
        .forEach(following -> switchesOf.putAll(following.match().members()));
    Map<NameLookup.Meaning, List<String>> found = new LinkedHashMap<>();
    List<String> unknown = new ArrayList<>();
    for (String name :
        hostlists.stream().flatMap(list -> names.named(list).stream()).distinct().toList()) {
      List<NameLookup.Meaning> meanings = new ArrayList<>(names.meanings(name, kinds));
      // A line that stands for just the switch of its name is that switch.
      if (kind == null && List.of(name).equals(switchesOf.get(name))) {
        meanings.removeIf(meaning -> meaning.kind() == NameKind.DEVICE);
      }
      if (undefined.contains(name)) {
        meanings.add(new NameLookup.Meaning(NameKind.NODE, ""));
      }
      names
          .only(name, meanings)
          .ifPresentOrElse(
              meaning -> found.computeIfAbsent(meaning, _ -> new ArrayList<>()).add(name),
              () -> unknown.add(name));
    }
    if (!unknown.isEmpty()) {
      names.remark(NameKind.lacking(kind, Words.hosts(unknown)));
    }
    // Racks and lines go first, since they can vanish with what they hold.
    List<NameKind> order =
        List.of(NameKind.RACK, NameKind.SWITCH, NameKind.DEVICE, NameKind.PARTITION, NameKind.NODE);
    return found.entrySet().stream()
        .sorted(Comparator.comparingInt(part -> order.indexOf(part.getKey().kind())))
        .map(part -> removal(part.getKey(), part.getValue()))
        .toList();
  }

  /** One at a time, since an edit is kept in step either by its cables or by its topology. */
  @Override
  public Snapshot apply(Snapshot before, List<Edit> edits) {
    Snapshot now = before;
    for (Edit edit : edits) {
      now = now.apply(edit);
    }
    return now;
  }

  private static Edit removal(NameLookup.Meaning meaning, List<String> names) {
    return switch (meaning.kind()) {
      case NODE -> NodeEdits.delete(names);
      case PARTITION -> Edit.sequence("", names.stream().map(PartitionEdits::delete).toList());
      case SWITCH -> TopologyEdits.delete(meaning.topology(), names);
      // A line has taken its own switches along by now.
      case DEVICE ->
          Edit.planned(
              "",
              cluster ->
                  List.of(
                      CableEdits.removeDevices(
                          names.stream()
                              .filter(name -> cluster.cabling().device(name).isPresent())
                              .toList())));
      case RACK -> RackEdits.remove(names);
      case CLUSTER -> throw new EditRefused("A cluster cannot be removed.");
    };
  }

  /** Names that a list still holds although no NodeName line does. A torus must keep its own. */
  private static Set<String> undefinedNodes(Cluster cluster) {
    Set<String> names = new HashSet<>();
    cluster.topologies().all().stream()
        .filter(topology -> TopologyKind.inConf().contains(topology.kind()))
        .forEach(topology -> topology.units().forEach(unit -> names.addAll(unit.unknownNodes())));
    cluster.partitions().stream()
        .flatMap(partition -> Stream.ofNullable(partition.listed()))
        .forEach(listed -> names.addAll(listed.unknown()));
    return names;
  }
}
