package dev.slurmloom.workspace.compare;

import dev.slurmloom.design.Design;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One side of a comparison.
 *
 * @param byMember by member's folder; a lone cluster has the empty name
 * @param exported whether they were read back from an export, which keeps no notes
 */
public record ComparedDesigns(Map<String, Design> byMember, boolean exported) {
  public static ComparedDesigns of(Design design) {
    return new ComparedDesigns(Map.of("", design), false);
  }

  /** The export in a folder, or else the designs that the path opens as. */
  public static ComparedDesigns at(Path path, Function<Path, ClusterSet> opener) {
    ExportFolder export = new ExportFolder(path);
    if (export.holdsExport() && Files.exists(path.resolve("SHA256SUMS"))) {
      return new ComparedDesigns(EarlierExport.read(export), true);
    }
    return of(opener.apply(path));
  }

  public static ComparedDesigns of(ClusterSet clusters) {
    Map<String, Design> designs = new LinkedHashMap<>();
    clusters.members().forEach(member -> designs.put(member.folder(), member.snapshot().design()));
    return new ComparedDesigns(designs, false);
  }

  /**
   * What it means to go from these designs to newer ones.
   *
   * @param given the release that the user gave, if any
   * @param checked is told of each newer design once it is checked, with its member's folder
   */
  public ClusterSetComparison against(
      ComparedDesigns newer, @Nullable Release given, BiConsumer<String, Snapshot> checked) {
    if (byMember.containsKey("") != newer.byMember.containsKey("")) {
      throw new InputException(
          "A federation cannot be compared with one cluster; name a member's folder.");
    }
    SequencedMap<String, DesignComparison> members = new LinkedHashMap<>();
    SequencedMap<String, Snapshot> joining = new LinkedHashMap<>();
    newer.byMember.forEach(
        (member, design) -> {
          Design old = byMember.get(member);
          Snapshot snapshot =
              Snapshot.of(
                  newer.exported && old != null
                      ? DesignComparison.withCablesOf(old, design)
                      : design,
                  releaseOf(design, old, given));
          checked.accept(member, snapshot);
          if (old == null) {
            joining.put(member, snapshot);
          } else if (exported) {
            members.put(member, DesignComparison.sinceExport(old, snapshot));
          } else {
            members.put(member, DesignComparison.since(old, snapshot));
          }
        });
    List<String> leaving =
        byMember.keySet().stream().filter(member -> !newer.byMember.containsKey(member)).toList();
    return new ClusterSetComparison(members, joining, leaving);
  }

  /** A design that states no release is on that of the one before it. */
  private static ReleaseChoice releaseOf(
      Design design, @Nullable Design old, @Nullable Release given) {
    return ReleaseChoice.settle(
        design,
        given == null && old != null && design.notes().release().isEmpty()
            ? old.notes().release().orElse(null)
            : given);
  }
}
