package dev.slurmloom.workspace.request;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.check.FindingChanges;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.ClusterSetComparison;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.fix.EditEffect;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.FileChange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;

/**
 * A request tried on one cluster, with what it does to the files and means for Slurm.
 *
 * @param member the cluster as it was
 * @param files named from the federation's folder, if there is one
 */
public record RequestOutcome(
    ClusterSet.Member member,
    Design design,
    List<FileChange> files,
    ClusterSetComparison meaning,
    List<String> remarks) {
  /**
   * @param member the folder of a federation's member; empty if there is only one cluster
   * @param topology the one that is meant; empty for whichever has the units named
   * @throws EditRefused with the reason
   */
  public static RequestOutcome of(
      Request request, ClusterSet clusters, String member, String topology) {
    ClusterSet.Member chosen = clusters.member(folderOf(clusters, member));
    DesignFolder folder = chosen.document().folder();
    if (folder == null) {
      throw new EditRefused(
          "That is not one of Slurm's files, so there is nothing to edit. Import it first.");
    }
    ClusterSet before = checked(clusters);
    NameLookup names = new NameLookup(before.member(chosen.folder()).snapshot(), topology);
    Snapshot edited = request.apply(chosen.snapshot(), request.edits(names));
    ClusterSet after =
        checked(
            clusters.map(each -> each.folder().equals(chosen.folder()) ? edited : each.snapshot()));
    SequencedMap<String, DesignComparison> compared = new LinkedHashMap<>();
    for (ClusterSet.Member each : before.members()) {
      DesignComparison comparison =
          compare(request, each.snapshot(), after.member(each.folder()).snapshot());
      // A finding of the federation may show on another member than the one that was edited.
      if (each.folder().equals(chosen.folder()) || !comparison.findings().brought().isEmpty()) {
        compared.put(each.folder(), comparison);
      }
    }
    return new RequestOutcome(
        chosen,
        edited.design(),
        folder.changes(edited.design()).stream().map(chosen::placed).toList(),
        new ClusterSetComparison(compared, new LinkedHashMap<>(), List.of()),
        names.remarks());
  }

  private static String folderOf(ClusterSet clusters, String member) {
    List<String> folders = clusters.members().stream().map(ClusterSet.Member::folder).toList();
    if (folders.contains(member) || (member.isEmpty() && folders.size() == 1)) {
      return member.isEmpty() ? folders.getFirst() : member;
    }
    if (clusters.federation().isEmpty()) {
      throw new EditRefused("That is no federation, so --member does not apply.");
    }
    throw NameLookup.several(
        "Say which member of the federation is meant",
        folders.stream().map(folder -> "--member " + folder).toList());
  }

  /** With the federation's own findings among those of its members. */
  private static ClusterSet checked(ClusterSet clusters) {
    return new ClusterSet(clusters.federation(), clusters.checked());
  }

  /** A finding whose subject has a new name stood before, so a renaming only counts findings. */
  private static DesignComparison compare(Request request, Snapshot before, Snapshot after) {
    DesignComparison plain = DesignComparison.of(before, after);
    if (!request.onlyRenames()) {
      return plain;
    }
    EditEffect effect = EditEffect.between(before, after);
    return new DesignComparison(
        before,
        after,
        plain.changes(),
        plain.plan(),
        new FindingChanges(effect.added(), effect.resolved()));
  }

  /** Writes every changed file, or none. */
  public void save() {
    Objects.requireNonNull(member.document().folder()).save(design);
  }
}
