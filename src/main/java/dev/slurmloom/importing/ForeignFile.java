package dev.slurmloom.importing;

import dev.slurmloom.importing.format.DumpImporter;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.format.Importers;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A file that is not one of Slurm's own, but can be imported.
 *
 * @param source its clean text: see {@link Listing}
 */
public record ForeignFile(SourceText source, Importer importer) {
  /** Known by its content. Throws {@link InputException} if it is one, but is not text. */
  public static Optional<ForeignFile> of(SourceText file) {
    return of(file, _ -> true);
  }

  /** As {@link #of(SourceText)}, of the wanted formats only. */
  public static Optional<ForeignFile> of(SourceText file, Predicate<Importer> wanted) {
    SourceText skimmed = Listing.skim(file);
    return Importers.ALL.stream()
        .filter(wanted.and(importer -> importer.recognises(skimmed)))
        .findFirst()
        .map(importer -> new ForeignFile(Listing.read(file), importer));
  }

  /** The file's name without its folder. */
  public String name() {
    return source.path().replaceFirst(".*[/\\\\]", "");
  }

  /** Such as {@code iblinkinfo output}. */
  public String label() {
    return importer.label(source);
  }

  /** Whether it is a dump of the fabric, to which {@link ImportOptions} apply. */
  public boolean isDump() {
    return importer instanceof DumpImporter;
  }
}
