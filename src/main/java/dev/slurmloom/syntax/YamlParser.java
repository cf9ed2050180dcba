package dev.slurmloom.syntax;

import dev.slurmloom.syntax.YamlFile.SyntaxError;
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
  /** Bytes above 127 are moved to a private-use block, so that offsets stay bytes. */
  private static final int SHIFT = 0xE000;

  private final SourceText source;
  private final Iterator<Event> events;
  private @Nullable SyntaxError error;
  private int values;
  private int reached;

  private YamlParser(SourceText source) {
    this.source = source;
    char[] text = source.raw().substring(source.contentStart()).toCharArray();
    for (int i = 0; i < text.length; i++) {
      text[i] = text[i] < 128 ? text[i] : (char) (text[i] + SHIFT);
    }
    LoadSettings settings =
        LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).setBufferSize(1 << 16).build();
    this.events = new Parse(settings).parseString(new String(text)).iterator();
  }

  static YamlFile parse(SourceText source) {
    YamlParser parser = new YamlParser(source);
    Event event = parser.next();
    while (event != null && !(event instanceof NodeEvent)) {
      event = parser.next();
    }
    YamlNode root = event == null ? null : parser.node(event, 0);
    while (event != null) {
      event = parser.next();
    }
    return new YamlFile(root, parser.error);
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
      fail(offset(e.getProblemMark()), unshift(e.getProblem()));
    } catch (ReaderException e) {
      fail(source.contentStart() + e.getPosition(), "a control character is not allowed");
    } catch (YamlEngineException e) {
      fail(reached, unshift(String.valueOf(e.getMessage())));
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
    if (depth > Limits.DEPTH) {
      throw new LimitException(span, "YAML is nested deeper than the limit of " + Limits.DEPTH);
    }
    if (++values > Limits.WORDS) {
      throw new LimitException(span, "the file is over the limit of 2,000,000 values");
    }
    if (event instanceof CollectionStartEvent start) {
      return collection(start, span, depth);
    }
    if (event instanceof AliasEvent) {
      fail(span.start(), "Slurm does not read YAML aliases");
    }
    return event instanceof ScalarEvent scalar
        ? new YamlNode.Scalar(span, unshift(scalar.getValue()), scalar.isPlain())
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

  private static String unshift(String shifted) {
    StringBuilder raw = new StringBuilder(shifted.length());
    shifted
        .codePoints()
        .forEach(
            c -> {
              if (c < 128 || (c >= SHIFT + 128 && c < SHIFT + 256)) {
                raw.append((char) (c & 0xFF));
              } else {
                raw.append(Bytes.encode(Character.toString(c)));
              }
            });
    return Bytes.decode(raw.toString());
  }
}
