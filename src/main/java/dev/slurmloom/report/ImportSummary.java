package dev.slurmloom.report;

import dev.slurmloom.importing.ImportResult;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.fix.ImportPreview;
import dev.slurmloom.workspace.save.FileChange;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What to tell the user of an import, beside its diff. */
public final class ImportSummary {
  private static final int LISTED = 5;

  private ImportSummary() {}

  public static List<String> lines(
      ImportPreview preview, List<FileChange> changes, boolean written) {
    ImportResult imported = preview.imported();
    List<String> lines = new ArrayList<>(imported.notices());
    imported.remarks().stream()
        .collect(Collectors.groupingBy(ImportRemark::kind, TreeMap::new, Collectors.toList()))
        .forEach((kind, remarks) -> lines.add(kind.label() + ": " + few(remarks) + "."));
    preview.effect().jobs().forEach(job -> lines.add(job + "."));
    if (changes.isEmpty()) {
      lines.add("Nothing changes.");
    } else {
      lines.add(
          (written ? "Imported " : "Would import ")
              + imported.summary()
              + ". Check: "
              + preview.after().report().tally(", ")
              + (written ? "." : ". --write makes the change."));
    }
    return lines;
  }

  private static String few(List<ImportRemark> remarks) {
    int more = remarks.size() - LISTED;
    return ImportRemark.list(remarks.stream().limit(LISTED).toList())
        + (more > 0 ? "; and " + Words.number(more) + " more" : "");
  }
}
