package dev.slurmloom.edit.splice;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.CommonEnds;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Typing in a file. */
public final class TextEdits {
  private TextEdits() {}

  /**
   * Gives a file the text that an editor shows, in which a line may end either way. Outside the
   * stretch that differs, line ends and bytes that are not UTF-8 stay as they are.
   */
  public static Edit replace(String path, String text) {
    return new Edit(
            "Typing in " + path,
            (design, _) -> {
              SourceText source =
                  design
                      .file(path)
                      .orElseThrow(() -> new EditRefused("The design has no file " + path + "."))
                      .source();
              return splice(new Patch(design), source, text.replace("\r\n", "\n")).apply();
            })
        .verbatim();
  }

  private static Patch splice(Patch patch, SourceText source, String typed) {
    String old = source.text();
    // Without a CR, the two texts can be compared as they are.
    CommonEnds common = old.indexOf('\r') < 0 ? CommonEnds.of(old, typed) : new CommonEnds(0, 0);
    int oldStart = common.head();
    int start = common.head();
    while (oldStart < old.length() && start < typed.length()) {
      int step = old.startsWith("\r\n", oldStart) ? 2 : 1;
      if (old.charAt(oldStart + step - 1) != typed.charAt(start)) {
        break;
      }
      oldStart += step;
      start++;
    }
    if (start > 0 && Character.isHighSurrogate(typed.charAt(start - 1))) {
      oldStart--;
      start--;
    }
    int oldEnd = old.length() - common.tail();
    int end = typed.length() - common.tail();
    while (oldEnd > oldStart && end > start && old.charAt(oldEnd - 1) == typed.charAt(end - 1)) {
      oldEnd -= old.startsWith("\r\n", oldEnd - 2) ? 2 : 1;
      end--;
    }
    if (end < typed.length() && Character.isLowSurrogate(typed.charAt(end))) {
      oldEnd++;
      end++;
    }
    Span changed = source.span(byteOffset(source, oldStart), byteOffset(source, oldEnd));
    return patch.replaceRaw(changed, encode(typed.substring(start, end), changed));
  }

  /** A replace-all spans lines that it does not change; those keep their bytes too. */
  private static String encode(String typed, Span replaced) {
    Map<String, String> bytesOfLine = new HashMap<>();
    for (String line : replaced.raw().split("(?<=\n)")) {
      bytesOfLine.put(Bytes.decode(line).replace("\r\n", "\n"), line);
    }
    String newline = replaced.source().newline();
    return Arrays.stream(typed.split("(?<=\n)"))
        .map(line -> bytesOfLine.getOrDefault(line, Bytes.encode(line.replace("\n", newline))))
        .collect(Collectors.joining());
  }

  private static int byteOffset(SourceText source, int characters) {
    if (source.text().length() == source.raw().length()) {
      return characters;
    }
    ByteBuffer bytes = ByteBuffer.wrap(source.bytes());
    UTF_8
        .newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .decode(bytes, CharBuffer.allocate(characters), true);
    return bytes.position();
  }
}
