package dev.slurmloom.importing.tree;

import dev.slurmloom.network.tree.LeafGroup;
import dev.slurmloom.network.tree.LeafGroups;
import dev.slurmloom.network.tree.SwitchCable;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.rules.imported.ImportRemark.Kind;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The storage rails of an import, and the nodes that lack a cable or have one to another leaf. */
public final class LeafRemarks {
  private LeafRemarks() {}

  public static List<ImportRemark> of(LeafGroups groups) {
    List<ImportRemark> remarks = new ArrayList<>();
    Set<String> rails = new HashSet<>();
    for (LeafGroup group : groups.all()) {
      if (groups.isStorageRail(group)) {
        rails.addAll(group.switches());
        String place = "a further cable to " + Words.count(group.cabled().size(), "node");
        group
            .switches()
            .forEach(name -> remarks.add(new ImportRemark(Kind.STORAGE_RAIL, name, place)));
      }
    }
    groups
        .cablesOfNodes()
        .forEach(
            (node, links) -> {
              LeafGroup home = groups.home(node);
              Set<String> missing = new LinkedHashSet<>(home.switches());
              for (SwitchCable link : links) {
                missing.remove(link.switchName());
                if (!groups.groupName(link.switchName()).equals(home.name())
                    && !rails.contains(link.switchName())) {
                  remarks.add(new ImportRemark(Kind.UNEVEN, node, "also on " + link.place()));
                }
              }
              missing.forEach(
                  name -> remarks.add(new ImportRemark(Kind.UNEVEN, node, "no cable to " + name)));
            });
    return remarks;
  }
}
