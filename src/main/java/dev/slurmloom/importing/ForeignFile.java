package dev.slurmloom.importing;

import dev.slurmloom.importing.format.DumpImporter;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.format.Importers;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.importing.sheet.CableSheets;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.syntax.WorkbookSheets;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A file that is not one of Slurm's own, but can be imported.
 *
 * @param source its clean text: see {@link Listing}
 * @param sheet its name in a workbook; empty for a file of its own
 */
public record ForeignFile(SourceText source, Importer importer, String sheet) {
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
        .map(importer -> new ForeignFile(Listing.read(file), importer, ""));
  }

  /** Each sheet of an xlsx workbook that holds anything. A hidden one is not read. */
  public static List<ForeignFile> ofWorkbook(SourceText file) {
    List<ForeignFile> sheets = new ArrayList<>();
    for (WorkbookSheets.SheetText sheet : WorkbookSheets.of(file)) {
      SourceText text = sheet.text();
      Importer importer =
          Stream.of(Importers.CABLE_LIST, Importers.DEVICE_LIST)
              .filter(each -> each.recognises(text))
              .findFirst()
              .orElse(SwitchTableRows.isHeaded(text) ? Importers.TABLE : new Importer.OfNothing());
      sheets.add(
          new ForeignFile(
              text, sheet.hidden() ? new Importer.OfNothing() : importer, sheet.name()));
    }
    return sheets;
  }

  /** Whether it is a table, whose headings the user may have to explain. */
  public boolean isTable() {
    return !sheet.isEmpty()
        || List.of(Importers.CABLE_LIST, Importers.DEVICE_LIST, Importers.TABLE).contains(importer);
  }

  /** Those of a list of cables, or of a table that could be one, that the user may explain. */
  public List<String> unknownHeadings() {
    boolean couldListCables =
        importer.equals(Importers.CABLE_LIST)
            || (importer.equals(Importers.TABLE) && !SwitchTableRows.isHeaded(source));
    return couldListCables ? CableSheets.unknownHeadings(source) : List.of();
  }

  /** As a list of cables, if it is one once the user has said what some headings mean. */
  ForeignFile explained(Map<String, String> columns) {
    return !columns.isEmpty() && isTable() && CableSheets.isOne(source, columns)
        ? readBy(Importers.CABLE_LIST)
        : this;
  }

  ForeignFile readBy(Importer other) {
    return new ForeignFile(source, other, sheet);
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
