package dev.slurmloom.edit;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Splices to a design's files, gathered against one state of them and applied together. */
public final class Patch {
  private record Splice(int start, int end, String raw) {}

  /** Two splices change the same bytes. */
  public static final class Overlap extends IllegalStateException {
    private static final long serialVersionUID = 1;

    Overlap(Span where) {
      super("Overlapping changes at " + where);
    }
  }

  private final Design design;
  private final Map<String, Set<Splice>> splices = new TreeMap<>();

  public Patch(Design design) {
    this.design = design;
  }

  /** Replaces a span with text, as it is: nothing is quoted or escaped. */
  public Patch replace(Span span, String text) {
    return replaceRaw(span, Bytes.encode(text));
  }

  /** Replaces a span with bytes. The same splice made twice counts once. */
  public Patch replaceRaw(Span span, String raw) {
    DesignFile file =
        design
            .file(span.file())
            .filter(held -> held.source().equals(span.source()))
            .orElseThrow(
                () -> new EditRefused(span.file() + " has changed since this edit was offered."));
    if (!span.raw().equals(raw)) {
      requireWritable(file);
      splices
          .computeIfAbsent(span.file(), _ -> new LinkedHashSet<>())
          .add(new Splice(span.start(), span.end(), raw));
    }
    return this;
  }

  /** Insertions at one offset appear in the order that they were made. */
  public Patch insert(SourceText source, int offset, String text) {
    return replace(source.span(offset, offset), text);
  }

  public Patch delete(Span span) {
    return replaceRaw(span, "");
  }

  public Design apply() {
    SortedMap<String, DesignFile> files = new TreeMap<>(design.files());
    splices.forEach(
        (path, ofFile) -> {
          DesignFile file = design.file(path).orElseThrow();
          files.put(path, file.withRaw(spliced(file.source(), ofFile)));
        });
    return new Design(files, design.notes());
  }

  public static void requireWritable(DesignFile file) {
    if (file.isReadOnly()) {
      throw new EditRefused(
          file.path()
              + " lies outside the design's folder, at "
              + file.outside()
              + ", so it is read-only.");
    }
  }

  private static String spliced(SourceText source, Set<Splice> splices) {
    StringBuilder out = new StringBuilder(source.raw().length());
    int copied = 0;
    for (Splice splice :
        splices.stream()
            .sorted(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end))
            .toList()) {
      if (splice.start() < copied) {
        throw new Overlap(source.span(splice.start(), splice.end()));
      }
      out.append(source.raw(), copied, splice.start()).append(splice.raw());
      copied = splice.end();
    }
    return out.append(source.raw(), copied, source.raw().length()).toString();
  }
}
