package dev.slurmloom.syntax;

import dev.slurmloom.syntax.YamlFile.SyntaxError;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds a tree with byte positions from the YAML library's events. */
final class YamlParser {
  private final SourceText source;
  private final Iterator<Event> events;
  private @Nullable SyntaxError error;
  private int values;
  private int reached;

  private YamlParser(SourceText source) {
    this.source = source;
    // The library copies a token anew with each buffer that it reads, so large files need large
    // ones.
    int buffer = Math.clamp(source.raw().length() / 16, 1 << 12, 1 << 19);
    LoadSettings settings =
        LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).setBufferSize(buffer).build();
    this.events = new Parse(settings).parseReader(new YamlInputBytes(source)).iterator();
  }

  static YamlFile parse(SourceText source) {
    checkLines(source);
    YamlParser parser = new YamlParser(source);
    YamlNode root = null;
    for (Event event = parser.next(); event != null; event = parser.next()) {
      if (event instanceof NodeEvent) {
        YamlNode document = parser.node(event, 0);
        root = root == null ? document : root;
      }
    }
    int foreign = Bytes.firstNotUtf8(source.raw());
    if (foreign >= 0) {
      parser.fail(foreign, "it must be saved as UTF-8, comments too");
    }
    return new YamlFile(root, parser.error);
  }

  private static void checkLines(SourceText source) {
    String raw = source.raw();
    int lines = 0;
    int start = 0;
    while (start < raw.length()) {
      int newline = raw.indexOf('\n', start);
      int end = newline < 0 ? raw.length() : newline;
      if (end - start > Limits.LINE_BYTES) {
        throw LimitException.longLine(source.span(start, end));
      }
      while (start < end && LogicalText.isBlank(raw.charAt(start))) {
        start++;
      }
      if (start < end && raw.charAt(start) != '#' && ++lines > Limits.LINES) {
        throw new LimitException(source.span(start, end), "the file", Limits.LINES, "lines");
      }
      start = end + 1;
    }
  }

  /** The next event, or null at the end or after an error. */
  private @Nullable Event next() {
    try {
      if (error == null && events.hasNext()) {
        Event event = events.next();
        reached = offset(event.getEndMark());
        return event;
      }
    } catch (MarkedYamlEngineException e) {
      fail(offset(e.getProblemMark()), YamlInputBytes.decode(e.getProblem()));
    } catch (ReaderException e) {
      fail(source.contentStart() + e.getPosition(), "a control character is not allowed");
    } catch (YamlEngineException e) {
      fail(reached, YamlInputBytes.decode(String.valueOf(e.getMessage())));
    } catch (IllegalArgumentException e) {
      // The library lets this out for an escape beyond Unicode, and gives no place.
      fail(Math.max(reached, source.raw().indexOf("\\U", reached)), "an escape names no character");
    }
    return null;
  }

  private void fail(int offset, String cause) {
    int at = Math.min(offset, source.raw().length());
    error = new SyntaxError(source.span(at, at), cause);
  }

  private YamlNode node(Event event, int depth) {
    Span span = source.span(offset(event.getStartMark()), offset(event.getEndMark()));
    if (++values > Limits.YAML_VALUES) {
      throw new LimitException(span, "the file", Limits.YAML_VALUES, "values");
    }
    if (event instanceof CollectionStartEvent start) {
      if (depth == Limits.DEPTH) {
        throw new LimitException(span, "the nesting", Limits.DEPTH, "levels");
      }
      return collection(start, span, depth);
    }
    if (event instanceof AliasEvent) {
      fail(span.start(), "Slurm does not read YAML aliases");
    }
    return event instanceof ScalarEvent scalar
        ? new YamlNode.Scalar(span, YamlInputBytes.decode(scalar.getValue()), scalar.isPlain())
        : new YamlNode.Scalar(span, "", true);
  }

  private YamlNode collection(CollectionStartEvent start, Span opening, int depth) {
    List<YamlNode> items = new ArrayList<>();
    Event event = next();
    while (event != null && !(event instanceof CollectionEndEvent)) {
      items.add(node(event, depth + 1));
      event = next();
    }
    int end = items.isEmpty() ? opening.end() : items.getLast().span().end();
    Span span =
        source.span(
            opening.start(), start.isFlow() && event != null ? offset(event.getEndMark()) : end);
    if (!(start instanceof MappingStartEvent)) {
      return new YamlNode.Sequence(span, List.copyOf(items), start.isFlow());
    }
    List<YamlNode.Entry> entries = new ArrayList<>();
    for (int i = 0; i + 1 < items.size(); i += 2) {
      if (items.get(i) instanceof YamlNode.Scalar key) {
        entries.add(new YamlNode.Entry(key, items.get(i + 1)));
      } else if (error == null) {
        fail(items.get(i).span().start(), "a key must be plain text");
      }
    }
    return new YamlNode.Mapping(span, List.copyOf(entries), start.isFlow());
  }

  private int offset(Optional<Mark> mark) {
    return source.contentStart() + mark.map(Mark::getIndex).orElse(0);
  }
}
