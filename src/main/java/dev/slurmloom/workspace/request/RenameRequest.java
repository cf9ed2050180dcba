package dev.slurmloom.workspace.request;

import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives things of one kind other names, pairing two host lists by position.
 *
 * @param kind null for whatever has the names
 */
public record RenameRequest(String oldList, String newList, @Nullable NameKind kind)
    implements Request {
  @Override
  public boolean onlyRenames() {
    return true;
  }

  @Override
  public List<Edit> edits(NameLookup names) {
    List<String> old = names.named(oldList);
    List<String> fresh = NameLookup.expand(newList);
    // Against a single name, words with blanks between them can only be meant as one name too.
    if (old.size() == 1 && isWords(newList)) {
      fresh = List.of(newList.strip());
    } else if (fresh.size() == 1 && isWords(oldList)) {
      old = List.of(oldList.strip());
    }
    return edits(names, old, fresh);
  }

  private static boolean isWords(String list) {
    return !list.contains(",") && !list.contains("[");
  }

  private List<Edit> edits(NameLookup names, List<String> old, List<String> fresh) {
    if (old.size() != fresh.size()) {
      throw new EditRefused(
          "Give " + Words.count(old.size(), "different name") + ", one for each old one.");
    }
    Set<String> kept = Set.copyOf(fresh);
    List<String> leaving = old.stream().filter(name -> !kept.contains(name)).toList();
    if (leaving.isEmpty() && !old.equals(fresh)) {
      throw new EditRefused(
          "Asking again would exchange those names back. Rename through a third name.");
    }
    if (leaving.stream().allMatch(name -> meanings(names, name).isEmpty())
        && fresh.stream().noneMatch(name -> meanings(names, name).isEmpty())) {
      if (!leaving.isEmpty()) {
        names.remark(
            "The design has "
                + Words.hosts(fresh)
                + " already, and no "
                + Words.hosts(leaving)
                + ".");
      }
      return List.of();
    }
    Set<NameLookup.Meaning> meanings = new LinkedHashSet<>();
    for (String name : old) {
      meanings.add(
          names
              .only(name, meanings(names, name))
              .orElseThrow(() -> new EditRefused(NameKind.lacking(kind, name))));
    }
    NameLookup.Meaning meaning = names.only(Words.hosts(old), List.copyOf(meanings)).orElseThrow();
    IntStream pairs = IntStream.range(0, old.size());
    return switch (meaning.kind()) {
      case NODE -> List.of(NodeEdits.rename(old, fresh));
      case SWITCH -> List.of(TopologyEdits.rename(meaning.topology(), old, fresh));
      case DEVICE -> List.of(CableEdits.renameDevices(old, fresh));
      case PARTITION ->
          pairs.mapToObj(at -> PartitionEdits.rename(old.get(at), fresh.get(at))).toList();
      case RACK ->
          pairs
              .mapToObj(
                  at ->
                      RackEdits.change(
                          old.get(at),
                          fresh.get(at),
                          names.cluster().racks().rack(old.get(at)).orElseThrow().height()))
              .toList();
      case CLUSTER -> throw new EditRefused("Use set cluster ClusterName=NAME.");
    };
  }

  /** A real switch takes the lines that bear its name along, so those are no second meaning. */
  private List<NameLookup.Meaning> meanings(NameLookup names, String name) {
    List<NameLookup.Meaning> all = new ArrayList<>(names.meanings(name, NameKind.orAnyPart(kind)));
    if (all.stream().anyMatch(meaning -> meaning.kind() == NameKind.DEVICE)) {
      all.removeIf(
          meaning ->
              names.cluster().topologies().named(meaning.topology()).orElse(null) instanceof Tree);
    }
    return all;
  }
}
