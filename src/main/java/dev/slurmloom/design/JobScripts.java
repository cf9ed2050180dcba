package dev.slurmloom.design;

import static dev.slurmloom.design.SlurmProgram.COMMANDS;
import static dev.slurmloom.design.SlurmProgram.SLURMCTLD;
import static dev.slurmloom.design.SlurmProgram.SLURMD;

import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Pair;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The prologs and epilogs that slurm.conf looks for in the configuration folder. */
public final class JobScripts {
  /**
   * One script.
   *
   * @param path relative to the design's folder
   * @param written as slurm.conf spells it
   */
  public record Script(String path, String written, Use use) {}

  /** Who runs a kind of script, and the release from which one named with no folder is served. */
  public record Use(Set<SlurmProgram> readers, @Nullable Release servedFrom) {
    public Use and(@Nullable Use other) {
      if (other == null) {
        return this;
      }
      Set<SlurmProgram> both = EnumSet.copyOf(readers);
      both.addAll(other.readers);
      return new Use(both, servedFrom == null ? other.servedFrom : servedFrom);
    }
  }

  private static final Use ON_NODES = new Use(Set.of(SLURMD), Release.V23_11);
  private static final Use AS_THE_USER = new Use(Set.of(SLURMD, COMMANDS), Release.V25_11);
  private static final Use ON_THE_CONTROLLER = new Use(Set.of(SLURMCTLD), null);
  private static final Use BY_SRUN = new Use(Set.of(COMMANDS), null);

  private static final Map<String, Use> BY_KEY =
      Map.of(
          "prolog", ON_NODES,
          "epilog", ON_NODES,
          "taskprolog", AS_THE_USER,
          "taskepilog", AS_THE_USER,
          "prologslurmctld", ON_THE_CONTROLLER,
          "epilogslurmctld", ON_THE_CONTROLLER,
          "srunprolog", BY_SRUN,
          "srunepilog", BY_SRUN);

  private JobScripts() {}

  public static List<Script> namedIn(IncludeWalk slurmConf) {
    return slurmConf.lines().stream()
        .filter(line -> !line.startsWith("NodeName"))
        .flatMap(line -> line.pairs().stream())
        .flatMap(pair -> script(pair).stream())
        .toList();
  }

  private static Optional<Script> script(Pair pair) {
    Use use = BY_KEY.get(pair.key().toLowerCase(Locale.ROOT));
    return use == null
        ? Optional.empty()
        : IncludePaths.insideFolder(pair.value()).map(path -> new Script(path, pair.value(), use));
  }
}
