import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.PathIterator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes the tables of widths and outlines beside the bundled fonts. Run it from the project's root
 * after changing a font: {@code java src/build/FontTables.java}.
 */
final class FontTables {
  private static final Path FOLDER = Path.of("src/main/resources/dev/slurmloom/diagram/paint");
  private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

  /** By PathIterator's segment types: move, line, quadratic, cubic, close. */
  private static final String LETTERS = "MLQCZ";

  private static final int[] COORDINATES = {2, 2, 4, 6, 0};

  void main() throws Exception {
    for (String face : List.of("Regular", "SemiBold")) {
      Font font =
          Font.createFont(Font.TRUETYPE_FONT, FOLDER.resolve(face + ".otf").toFile())
              .deriveFont(1000f);
      StringJoiner widths = new StringJoiner("\n", "", "\n");
      StringBuilder outlines = new StringBuilder();
      for (char character = ' '; character <= '→'; character++) {
        GlyphVector glyph = font.createGlyphVector(EXACT, String.valueOf(character));
        if (font.canDisplay(character) && Character.getType(character) != Character.FORMAT) {
          widths.add((int) character + " " + Math.round(glyph.getGlyphPosition(1).getX()));
          outlines.append((int) character).append(path(glyph)).append('\n');
        }
      }
      Files.writeString(FOLDER.resolve(face + ".widths"), widths.toString());
      Files.writeString(FOLDER.resolve(face + ".outlines"), outlines);
    }
  }

  private static String path(GlyphVector glyph) {
    StringBuilder text = new StringBuilder();
    float[] at = new float[6];
    for (PathIterator path = glyph.getOutline().getPathIterator(null);
        !path.isDone();
        path.next()) {
      int type = path.currentSegment(at);
      text.append(',').append(LETTERS.charAt(type));
      for (int i = 0; i < COORDINATES[type]; i++) {
        text.append(' ').append(Math.round(at[i]));
      }
    }
    return text.toString();
  }
}
