package dev.slurmloom.report;

import dev.slurmloom.importing.compare.CablingComparison;
import dev.slurmloom.importing.compare.CablingMismatch;
import dev.slurmloom.rules.imported.ImportRemark;
import java.util.List;

/** A comparison with the cabling, as text. */
public final class CablingText {
  private CablingText() {}

  public static String of(CablingComparison comparison) {
    StringBuilder out = new StringBuilder(comparison.summary()).append('\n');
    for (CablingMismatch mismatch : comparison.mismatches()) {
      out.append("  ")
          .append(Terminal.plain(mismatch.kind().label() + ": " + mismatch.message()))
          .append('\n');
    }
    for (ImportRemark.Kind kind : ImportRemark.Kind.values()) {
      List<ImportRemark> remarks =
          comparison.remarks().stream().filter(remark -> remark.kind() == kind).toList();
      if (!remarks.isEmpty()) {
        out.append('\n').append(kind.label()).append('\n');
        out.append(Terminal.lines("  ", ImportRemark.bySubject(remarks)));
      }
    }
    if (!comparison.blocking().isEmpty()) {
      TextColumns table = new TextColumns();
      table.add("Leaf", "To hosts", "To switches", "Blocking");
      comparison
          .blocking()
          .forEach(leaf -> table.add(leaf.leaf(), leaf.down(), leaf.up(), leaf.ratio()));
      out.append('\n').append(table.text(""));
    }
    return out.toString();
  }
}
