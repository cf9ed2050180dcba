package dev.slurmloom.importing.listing;

import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SlurmJson;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;

/**
 * Streams what {@code sinfo --json}, {@code scontrol show nodes --json} and slurmrestd print, of
 * any data_parser version.
 *
 * @param cutShort the place where the JSON breaks off, if it does
 * @param time when the controller answered, if it says
 */
public record NodesJson(Optional<Span> cutShort, Optional<Instant> time) {

  private static final Pattern START =
      Pattern.compile(
          "(?m)^ *+\\{\\s*+\"(?:meta|nodes|sinfo|errors|warnings|last_update|jobs|partitions)\"");
  private static final Pattern NODE_LIST = Pattern.compile("\"nodes\"\\s*+:\\s*+\\[\\s*+\\{");

  /** scontrol's name for each field of a node. */
  private static final List<String> FIELDS =
      List.of(
          "name NodeName",
          "cpus CPUTot",
          "boards Boards",
          "sockets Sockets",
          "cores CoresPerSocket",
          "threads ThreadsPerCore",
          "real_memory RealMemory",
          "specialized_memory MemSpecLimit",
          "specialized_cores CoreSpecCount",
          "specialized_cpus CPUSpecList",
          "temporary_disk TmpDisk",
          "weight Weight",
          "gres Gres",
          "features AvailableFeatures",
          "partitions Partitions",
          "address NodeAddr",
          "hostname NodeHostName",
          "version Version",
          "slurmd_version Version");

  /**
   * One node, or one of sinfo's groups of nodes.
   *
   * @param place where it ends
   */
  public record Item(JsonNode json, boolean isGroup, Span place) {
    /** Its states and flags, as scontrol joins them. */
    public String state() {
      return isGroup
          ? SlurmJson.text(json.at("/node/state"), "+")
          : Stream.of("state", "state_flags")
              .map(key -> SlurmJson.text(json.path(key), "+"))
              .filter(text -> !text.isEmpty())
              .collect(Collectors.joining("+"))
              .toUpperCase(Locale.ROOT);
    }

    /** A text, a number or a list of texts at a JSON pointer; empty if there is none. */
    public String text(String pointer) {
      return SlurmJson.text(json.at(pointer), ",");
    }

    /** A node, as {@code scontrol show nodes} would have printed it. */
    public PrintedFields asPrinted() {
      StringBuilder line = new StringBuilder();
      for (String field : FIELDS) {
        String value = text("/" + field.substring(0, field.indexOf(' '))).replaceAll("\\s", "_");
        if (!value.isEmpty()) {
          line.append(field.substring(field.indexOf(' ') + 1))
              .append('=')
              .append(value)
              .append(' ');
        }
      }
      return new PrintedFields(new OutputLines.Line(line + "State=" + state(), place));
    }
  }

  /** Whether a {@link Listing}'s text is some JSON of Slurm's. */
  public static boolean isIn(SourceText clean) {
    return START.matcher(clean.raw()).find();
  }

  /** Whether it has a record for each node, with its hardware. */
  public static boolean listsNodes(SourceText clean) {
    return isIn(clean)
        && NODE_LIST.matcher(clean.raw()).find()
        && clean.raw().contains("\"real_memory\"");
  }

  /** Throws {@link InputException} if it is broken, or lists something else. */
  public static NodesJson read(SourceText clean, Consumer<Item> items) {
    Matcher start = START.matcher(clean.raw());
    int offset = start.find() ? start.start() : 0;
    boolean listed = false;
    Optional<Instant> time = Optional.empty();
    try (JsonParser parser =
        SlurmJson.NODES.createParser(Bytes.of(clean.raw().substring(offset).replace('\0', '?')))) {
      parser.nextToken();
      for (String key = parser.nextName(); key != null; key = parser.nextName()) {
        boolean list = parser.nextToken() == JsonToken.START_ARRAY;
        if (list && (key.equals("nodes") || key.equals("sinfo"))) {
          listed = true;
          while (parser.nextToken() != JsonToken.END_ARRAY) {
            JsonNode json = SlurmJson.NODES.readTree(parser);
            items.accept(
                new Item(
                    json, key.equals("sinfo"), place(clean, offset, parser.currentLocation())));
          }
        } else if (list && key.equals("errors")) {
          if (parser.nextToken() != JsonToken.END_ARRAY) {
            JsonNode error = SlurmJson.NODES.readTree(parser);
            throw new InputException(
                place(clean, offset, parser.currentLocation()),
                "Slurm reported an error: " + Words.brief(SlurmJson.text(error.path("error"), "")));
          }
        } else if (key.equals("last_update")) {
          time =
              Optional.of(SlurmJson.text(SlurmJson.NODES.readTree(parser), ""))
                  .filter(text -> text.matches("[1-9]\\d{8,10}"))
                  .map(text -> Instant.ofEpochSecond(Long.parseLong(text)));
        } else {
          parser.skipChildren();
        }
      }
    } catch (JacksonException e) {
      Span where = place(clean, offset, e.getLocation());
      if (listed && where.start() >= clean.raw().stripTrailing().length() - 1) {
        return new NodesJson(Optional.of(where), time);
      }
      throw new InputException(
          where + ": is not whole and valid JSON: " + e.getOriginalMessage(), e);
    }
    if (!listed) {
      throw new InputException(
          clean.path()
              + ": has no list of nodes. Give what sinfo --json or scontrol show nodes --json"
              + " prints.");
    }
    return new NodesJson(Optional.empty(), time);
  }

  private static Span place(SourceText clean, int offset, @Nullable TokenStreamLocation at) {
    int where =
        Math.clamp(offset + (at == null ? 0 : at.getByteOffset()), 0, clean.raw().length() - 1);
    return clean.span(where, where);
  }
}
