package dev.slurmloom.syntax;

import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Optional;

/** A value in a YAML file. A span ends with the last value in it, before any comment. */
public sealed interface YamlNode {
  Span span();

  /** A plain or quoted value. A missing one is empty, with an empty span. */
  record Scalar(Span span, String value, boolean plain) implements YamlNode {
    public boolean isNull() {
      return plain && (value.isEmpty() || value.equals("~") || value.equalsIgnoreCase("null"));
    }
  }

  /** A list; {@code flow} means written in brackets. */
  record Sequence(Span span, List<YamlNode> items, boolean flow) implements YamlNode {}

  /** One key of a mapping, with its value. */
  record Entry(Scalar key, YamlNode value) {
    /** The entry as a pair, if its value is a scalar and not null. */
    public Optional<Pair> pair() {
      if (!(value instanceof Scalar scalar) || scalar.isNull()) {
        return Optional.empty();
      }
      Span name = key.span();
      Span text = scalar.span();
      return Optional.of(
          new Pair(
              name.source(),
              key.value(),
              scalar.value(),
              name.start(),
              name.end(),
              text.start(),
              text.end()));
    }
  }

  /** A mapping; {@code flow} means written in braces. Keys are case-sensitive. */
  record Mapping(Span span, List<Entry> entries, boolean flow) implements YamlNode, Declaration {
    public Optional<Entry> entry(String key) {
      return entries.reversed().stream()
          .filter(entry -> entry.key().value().equals(key))
          .findFirst();
    }

    /** The key's value, unless it is absent or null. */
    public Optional<YamlNode> get(String key) {
      return entry(key)
          .map(Entry::value)
          .filter(value -> !(value instanceof Scalar scalar && scalar.isNull()));
    }

    @Override
    public List<Pair> pairs() {
      return entries.stream().flatMap(entry -> entry.pair().stream()).toList();
    }

    @Override
    public Optional<Pair> pair(String key) {
      return entry(key).flatMap(Entry::pair);
    }
  }
}
