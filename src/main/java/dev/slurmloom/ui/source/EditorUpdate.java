package dev.slurmloom.ui.source;

import java.util.Collection;
import java.util.List;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocument;
import org.fxmisc.richtext.model.SegmentOps;
import org.fxmisc.richtext.model.StyledDocument;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/** What it takes to bring an editor up to date, made ready off the UI thread. */
record EditorUpdate(List<TextSplice> splices, List<Piece> pieces, FindingUnderlines underlines) {
  /** An editor takes one large piece sooner than more than this many small ones. */
  private static final int MOST_PIECES = 200;

  record Piece(
      int start, int end, StyledDocument<Collection<String>, String, Collection<String>> text) {
    static Piece of(TextSplice splice) {
      Collection<String> plain = List.of();
      return new Piece(
          splice.start(),
          splice.end(),
          ReadOnlyStyledDocument.fromString(
              splice.text(), plain, plain, SegmentOps.styledTextOps()));
    }
  }

  static EditorUpdate between(String before, String after, FindingUnderlines underlines) {
    List<TextSplice> splices = TextSplice.diff(before, after);
    List<TextSplice> coarse =
        splices.size() > MOST_PIECES ? List.of(TextSplice.between(before, after)) : splices;
    return new EditorUpdate(splices, coarse.stream().map(Piece::of).toList(), underlines);
  }

  /** The caret, the selection and the line at the top stay with their text. */
  void applyTo(CodeArea area) {
    if (pieces.isEmpty()) {
      return;
    }
    int anchor = TextSplice.moved(area.getAnchor(), splices);
    int caret = TextSplice.moved(area.getCaretPosition(), splices);
    int top =
        area.getAbsolutePosition(
            area.getVisibleParagraphs().isEmpty() ? 0 : area.firstVisibleParToAllParIndex(), 0);
    boolean disturbsTop = pieces.getFirst().start <= top;
    pieces.reversed().forEach(piece -> area.replace(piece.start, piece.end, piece.text));
    area.selectRange(anchor, caret);
    if (disturbsTop) {
      area.showParagraphAtTop(
          area.offsetToPosition(TextSplice.moved(top, splices), Bias.Forward).getMajor());
    }
  }
}
