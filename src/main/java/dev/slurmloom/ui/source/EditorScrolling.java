package dev.slurmloom.ui.source;

import org.fxmisc.richtext.CodeArea;

/** Scrolling in an editor. */
final class EditorScrolling {
  private static final int CONTEXT = 2;

  private EditorScrolling() {}

  /** Leaves the view alone if the line is well inside it, and else puts it near the top. */
  static void bringIntoView(CodeArea area, int line) {
    boolean inView =
        !area.getVisibleParagraphs().isEmpty()
            && area.firstVisibleParToAllParIndex() < line
            && line < area.lastVisibleParToAllParIndex();
    if (!inView) {
      area.showParagraphAtTop(Math.max(0, line - CONTEXT));
      // Laid out now, or following the caret would undo the scroll.
      area.applyCss();
      area.layout();
    }
    area.requestFollowCaret();
  }
}
