package dev.slurmloom.ui.source;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.TextEdits;

/** A file as the editor shows it, and the way back from there to its bytes. */
final class EditorText {
  private EditorText() {}

  /**
   * Line ends become LF. A lone carriage return and a byte-order mark are shown as signs, because
   * the editor would drop or hide them.
   */
  static String of(String decoded) {
    return withSigns(decoded.replace("\r\n", "\n"));
  }

  /**
   * The edit for what was typed. If the file is no longer what the typist saw, as after a gesture
   * or an undo that was still under way, the typing lands where its surroundings have gone.
   */
  static Edit typing(String path, String seen, String typed, Design design) {
    String text =
        design.file(path).map(file -> file.source().text()).orElse("").replace("\r\n", "\n");
    TextSplice splice =
        TextSplice.between(seen, typed).after(TextSplice.diff(seen, withSigns(text)));
    // A lone CR before a line end gets a CR LF after it, so that it is not read as part of that
    // end.
    return TextEdits.replace(path, splice.applyTo(text).replace("\r\n", "\r\r\n"));
  }

  private static String withSigns(String text) {
    return text.replace('\r', '␍').replace('\uFEFF', '◌');
  }
}
