package dev.slurmloom.importing;

import dev.slurmloom.importing.dump.DumpFormat;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.listing.ShownNodes;
import dev.slurmloom.importing.listing.ShownTopoconf;
import dev.slurmloom.importing.listing.ShownTopology;
import dev.slurmloom.importing.listing.SlurmdLines;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A file that is not one of Slurm's own, but can be imported.
 *
 * @param source its clean text: see {@link Listing}
 */
public record ForeignFile(SourceText source, Kind kind) {

  /** What printed it. A table comes last, as it is the least distinct. */
  public enum Kind {
    DUMP("InfiniBand dump", source -> DumpFormat.of(source).isPresent()),
    NAME_MAP("node-name map", NodeNameMap::isOne),
    SHOWN_TOPOLOGY("scontrol show topology", ShownTopology::isOne),
    SHOWN_TOPOCONF("scontrol show topoconf", ShownTopoconf::isOne),
    SHOWN_NODES("scontrol show nodes", ShownNodes::isOne),
    SLURMD("slurmd -C", SlurmdLines::isOne),
    TABLE("table of nodes and switches", SwitchTableRows::isOne);

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // The predicates hold no state.
    private final Predicate<SourceText> test;

    Kind(String label, Predicate<SourceText> test) {
      this.label = label;
      this.test = test;
    }

    boolean givesTopology() {
      return this == DUMP || this == SHOWN_TOPOLOGY || this == SHOWN_TOPOCONF || this == TABLE;
    }
  }

  /** Known by its content. Throws {@link InputException} if it is one, but is not text. */
  public static Optional<ForeignFile> of(SourceText file) {
    return of(file, _ -> true);
  }

  /** As {@link #of(SourceText)}, of the wanted kinds only. */
  public static Optional<ForeignFile> of(SourceText file, Predicate<Kind> wanted) {
    SourceText skimmed = Listing.skim(file);
    return Arrays.stream(Kind.values())
        .filter(wanted.and(kind -> kind.test.test(skimmed)))
        .findFirst()
        .map(kind -> new ForeignFile(Listing.read(file), kind));
  }

  /** The file's name without its folder. */
  public String name() {
    return source.path().replaceFirst(".*[/\\\\]", "");
  }

  /** Such as {@code iblinkinfo output}. */
  public String label() {
    return kind == Kind.DUMP ? DumpFormat.of(source).orElseThrow().label() : kind.label;
  }
}
