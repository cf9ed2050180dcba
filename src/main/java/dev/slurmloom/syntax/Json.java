package dev.slurmloom.syntax;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads and writes JSON the same way everywhere: bounded, and one fact a line. */
public final class Json {
  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(Limits.DEPTH)
                          .maxTokenCount(Limits.JSON_TOKENS)
                          .build())
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .build();

  private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");
  private static final DefaultPrettyPrinter PRINTER =
      new DefaultPrettyPrinter(
              Separators.createDefaultInstance()
                  .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                  .withObjectEmptySeparator("")
                  .withArrayEmptySeparator(""))
          .withObjectIndenter(INDENT)
          .withArrayIndenter(INDENT);

  private static final Pattern FOR_PROGRAMMERS =
      Pattern.compile(
          "(?is)(: | \\()(enable `|consider enabling|start marker at|for \\w+ starting at).*");

  private Json() {}

  /**
   * Reads a file as a record, or as {@code Object} for plain maps and lists.
   *
   * @throws InputException naming the file, the line and the cause
   */
  public static <T> T read(SourceText source, Class<T> type) {
    T value;
    try (JsonParser parser = MAPPER.createParser(source.bytes())) {
      value = readWithinLimits(parser, source, type);
    } catch (JacksonException e) {
      TokenStreamLocation at = e.getLocation();
      String line = at == null || at.getLineNr() < 1 ? "" : ":" + at.getLineNr();
      throw new InputException(source.path() + line + ": cannot be read as JSON: " + cause(e), e);
    }
    if (value == null) {
      throw new InputException(source.span(0, 0), "holds only null");
    }
    return value;
  }

  /** Reads a file as a tree, in which a key that is missing is an empty node. */
  public static JsonNode tree(SourceText source) {
    return read(source, JsonNode.class);
  }

  /** Jackson's account, without what it says to programmers. */
  private static String cause(JacksonException e) {
    String said = String.valueOf(e.getOriginalMessage());
    if (said.contains("(non-standard) comment")) {
      return "JSON has no comments";
    }
    if (said.startsWith("Trailing token")) {
      return "more follows the closing bracket";
    }
    if (said.startsWith("No content")) {
      return "the file is empty";
    }
    return FOR_PROGRAMMERS.matcher(said).replaceFirst("");
  }

  private static <T> @Nullable T readWithinLimits(
      JsonParser parser, SourceText source, Class<T> type) {
    try {
      return MAPPER.readValue(parser, type);
    } catch (StreamConstraintsException e) {
      int start = source.lineStart(parser.currentLocation().getLineNr());
      Span where = source.span(start, start);
      if (parser.streamReadContext().getNestingDepth() > Limits.DEPTH) {
        throw new LimitException(where, "the nesting", Limits.DEPTH, "levels");
      }
      if (parser.currentTokenCount() > Limits.JSON_TOKENS) {
        throw new LimitException(
            where, "the file", Limits.JSON_TOKENS, "keys, values and brackets");
      }
      throw new LimitException(where, e.getOriginalMessage().replaceFirst(", from `.*`", ""));
    }
  }

  /** Where some keys stand in a file that has been read, each given by the keys that lead to it. */
  public static Map<List<String>, Span> keysIn(SourceText source, Set<List<String>> paths) {
    Map<List<String>, Span> spans = new HashMap<>();
    int skipped = source.contentStart();

    try (JsonParser parser = MAPPER.createParser(Bytes.of(source.raw().substring(skipped)))) {
      while (spans.size() < paths.size() && parser.nextToken() != null) {
        if (parser.currentToken() == JsonToken.PROPERTY_NAME) {
          List<String> path = new ArrayList<>();
          for (TokenStreamContext at = parser.streamReadContext();
              !at.inRoot();
              at = at.getParent()) {
            path.addFirst(String.valueOf(at.currentName()));
          }
          if (paths.contains(path)) {
            int start = skipped + (int) Math.max(0, parser.currentTokenLocation().getByteOffset());
            spans.put(
                path,
                source.span(start, Math.max(start, source.raw().indexOf('"', start + 1) + 1)));
          }
        }
      }
    }
    return spans;
  }

  /** Writes records, maps and lists, with a final line end. */
  public static String write(Object value) {
    return MAPPER.writer().with(PRINTER).writeValueAsString(value) + "\n";
  }
}
