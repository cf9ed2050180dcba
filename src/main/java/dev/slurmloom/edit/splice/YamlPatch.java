package dev.slurmloom.edit.splice;

import dev.slurmloom.edit.Patch;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Entry;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.syntax.YamlNode.Scalar;
import dev.slurmloom.syntax.YamlNode.Sequence;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Splices to topology.yaml in its own style, block or flow. Values are those of {@link YamlText}.
 */
public record YamlPatch(Patch patch) {
  /** A folded value starts with a line of its own, whose comment lies inside the value's span. */
  private static final Pattern FOLDED_HEADER =
      Pattern.compile("(?:[&!]\\S*+\\s++)*+[>|]\\S*+([ \\t]++#[^\\r\\n]*+)");

  void setValue(Pair pair, String value) {
    if (!pair.value().equals(value)) {
      Span old = trimmed(pair.valueSpan());
      char first = old.raw().charAt(0);
      String written =
          first == '"' || first == '\''
              ? YamlText.quoted(value, first)
              : YamlText.inline(value, inFlow(YamlFile.of(old.source()).root(), old));
      Matcher header = FOLDED_HEADER.matcher(old.raw());
      patch.replaceRaw(old, Bytes.encode(written) + (header.lookingAt() ? header.group(1) : ""));
    }
  }

  /** Sets the value of a key, which is added at the end if the mapping lacks it. */
  public void put(Mapping mapping, String key, Object value) {
    Entry entry = mapping.entry(key).orElse(null);
    if (entry == null) {
      add(
          mapping,
          mapping.entries().isEmpty() ? mapping.span() : span(mapping.entries().getLast()),
          key,
          value);
    } else if (value instanceof String text && entry.pair().isPresent()) {
      setValue(entry.pair().get(), text);
    } else {
      replace(mapping, entry, key, value);
    }
  }

  /** Adds an entry after another, or inside a mapping that has none. */
  public void add(Mapping mapping, Span after, String key, Object value) {
    if (!mapping.flow()) {
      addLines(after, column(mapping.span()), YamlText.entry(key, value));
    } else if (mapping.entries().isEmpty()) {
      patch.replace(mapping.span(), YamlText.inline(Map.of(key, value), true));
    } else {
      patch.insert(after.source(), after.end(), ", " + key + ": " + YamlText.inline(value, true));
    }
  }

  /** Puts another key and value in an entry's place. */
  public void replace(Mapping mapping, Entry entry, String key, Object value) {
    Span old = span(entry);
    if (mapping.flow()) {
      patch.replace(old, key + ": " + YamlText.inline(value, true));
    } else {
      String lineStart = old.source().newline() + " ".repeat(column(mapping.span()));
      patch.replace(old, String.join(lineStart, YamlText.entry(key, value)));
    }
  }

  /** Removes a key from a mapping that has others. */
  public void remove(Mapping mapping, String key) {
    mapping
        .entry(key)
        .ifPresent(
            entry -> {
              List<Span> spans = mapping.entries().stream().map(YamlPatch::span).toList();
              Span gone = span(entry);
              if (mapping.flow() || spans.getFirst().equals(gone)) {
                removeInRow(spans, Set.of(gone));
              } else {
                removeLines(gone, gone.start(), true);
              }
            });
  }

  /** Removes some mappings from the list under a key, and adds others at its end. */
  public void changeList(
      Mapping parent, String key, Map<Span, Boolean> removedKeepingComments, List<?> added) {
    if (parent.get(key).orElse(null) instanceof Sequence list && !list.items().isEmpty()) {
      if (!list.flow() && added.isEmpty() && removedKeepingComments.size() == list.items().size()) {
        Span name = parent.entry(key).orElseThrow().key().span();
        patch.insert(name.source(), name.source().raw().indexOf(':', name.end()) + 1, " []");
      }
      changeList(list, removedKeepingComments, added);
    } else if (!added.isEmpty()) {
      put(parent, key, added);
    }
  }

  /** The list must have items. Each removed one says whether its comments stay. */
  public void changeList(Sequence list, Map<Span, Boolean> removed, List<?> added) {
    List<Span> items = list.items().stream().map(YamlNode::span).toList();
    Span last = items.getLast();
    if (list.flow()) {
      String text =
          added.stream().map(item -> YamlText.inline(item, true)).collect(Collectors.joining(", "));
      if (removed.size() == items.size()) {
        patch.replace(list.span(), "[" + text + "]");
      } else {
        removeInRow(items, removed.keySet());
        patch.insert(last.source(), last.end(), added.isEmpty() ? "" : ", " + text);
      }
      return;
    }
    removed.forEach((item, keepComments) -> removeLines(item, dash(item), keepComments));
    boolean inBraces = list.items().getLast() instanceof Mapping model && model.flow();
    int indent = column(last.source().span(dash(last), last.end()));
    addLines(
        last,
        indent,
        added.stream()
            .flatMap(
                item ->
                    inBraces
                        ? Stream.of("- " + YamlText.inline(item, true))
                        : YamlText.item(item).stream())
            .toList());
  }

  /** Makes a list of one out of a mapping that stands in place of a list. */
  public void makeList(Mapping single) {
    Span span = trimmed(single.span());
    patch.replaceRaw(
        span,
        single.flow()
            ? "[" + span.raw() + "]"
            : "- " + span.raw().replaceAll("\n(?![\r\n])", "\n  "));
  }

  public static Span span(Entry entry) {
    Span key = entry.key().span();
    return trimmed(key.source().span(key.start(), Math.max(key.end(), entry.value().span().end())));
  }

  /** The comments on the lines that a stretch touches, raw. */
  static List<String> comments(Span span) {
    SourceText source = span.source();
    return YamlComments.in(source)
        .subMap(source.lineStart(span.line()), endOfLine(span))
        .values()
        .stream()
        .toList();
  }

  /** Deletes parts that stand in a row, each with what parts it from its neighbour. */
  private void removeInRow(List<Span> parts, Set<Span> gone) {
    boolean keptOne = false;
    for (int i = 0; i < parts.size(); i++) {
      Span part = parts.get(i);
      if (!gone.contains(part)) {
        keptOne = true;
      } else if (keptOne) {
        patch.delete(part.source().span(parts.get(i - 1).end(), part.end()));
      } else {
        patch.delete(part.source().span(part.start(), parts.get(i + 1).start()));
      }
    }
  }

  /** Takes the line end before the lines rather than after, as {@link #addLines} gives it. */
  private void removeLines(Span part, int from, boolean keepComments) {
    SourceText source = part.source();
    int start = Math.max(source.contentStart(), source.lineStart(source.lineAt(from)));
    String lineStart = source.newline() + " ".repeat(from - start);
    String kept =
        keepComments
            ? comments(part).stream()
                .map(comment -> lineStart + comment)
                .collect(Collectors.joining())
            : "";
    patch.replaceRaw(
        source.span(
            start == source.contentStart() ? start : beforeLineEnd(source, start - 1),
            endOfLine(part)),
        kept);
  }

  private void addLines(Span after, int indent, List<String> lines) {
    String lineStart = after.source().newline() + " ".repeat(indent);
    patch.insert(
        after.source(),
        endOfLine(after),
        lines.stream().map(line -> lineStart + line).collect(Collectors.joining()));
  }

  /** The offset of the dash before an item of a block list. */
  public static int dash(Span item) {
    SourceText source = item.source();
    int at = source.raw().lastIndexOf('-', item.start() - 1);
    while (at > 0
        && !source
            .raw()
            .substring(
                Math.min(at, Math.max(source.contentStart(), source.lineStart(source.lineAt(at)))),
                at)
            .isBlank()) {
      at = source.raw().lastIndexOf('-', at - 1);
    }
    return at;
  }

  public static int endOfLine(Span span) {
    int newline = span.source().raw().indexOf('\n', trimmed(span).end());
    return newline < 0 ? span.source().raw().length() : beforeLineEnd(span.source(), newline);
  }

  private static int beforeLineEnd(SourceText source, int newline) {
    return newline > 0 && source.raw().charAt(newline - 1) == '\r' ? newline - 1 : newline;
  }

  private static int column(Span span) {
    return span.start()
        - Math.max(span.source().contentStart(), span.source().lineStart(span.line()));
  }

  /** A folded scalar's span runs on over the line ends after it. */
  private static Span trimmed(Span span) {
    int end = span.end();
    while (end > span.start() && span.source().raw().charAt(end - 1) <= ' ') {
      end--;
    }
    return span.source().span(span.start(), end);
  }

  private static boolean inFlow(@Nullable YamlNode node, Span value) {
    return node != null
        && node.span().start() <= value.start()
        && value.end() <= node.span().end()
        && switch (node) {
          case Scalar _ -> false;
          case Sequence list ->
              list.flow() || list.items().stream().anyMatch(item -> inFlow(item, value));
          case Mapping mapping ->
              mapping.flow()
                  || mapping.entries().stream().anyMatch(entry -> inFlow(entry.value(), value));
        };
  }
}
