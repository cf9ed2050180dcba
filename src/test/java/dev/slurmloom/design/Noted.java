package dev.slurmloom.design;

import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.text.SourceText;

/** Designs with notes, for tests. */
public final class Noted {
  private Noted() {}

  /** Takes the members of slurmloom.json, with ' for ". */
  public static Design with(Design design, String members) {
    String json = "{\"formatVersion\": 1, " + members.replace('\'', '"') + "}";
    return design.withNotes(_ -> NotesFormat.read(SourceText.ofText(Notes.FILE_NAME, json)));
  }

  /** Four nodes on one leaf, with more lines in slurm.conf. */
  public static Design cluster(String lines, String members) {
    Design tree = Designs.tree("n[1-4]", "SwitchName=leaf Nodes=n[1-4]\n");
    return with(
        tree.with(DesignFile.of(FileRole.SLURM_CONF, Designs.text(tree, "slurm.conf") + lines)),
        members);
  }
}
