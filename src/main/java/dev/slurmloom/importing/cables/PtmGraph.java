package dev.slurmloom.importing.cables;

import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/**
 * Reads the topology.dot of Cumulus PTM. JGraphT's parser drops the port at an edge's end, so it
 * gets a number in the place of each end.
 */
public final class PtmGraph {
  /** The name of its network, unless the user or the design has another. */
  public static final String NETWORK = "ethernet";

  private static final String ID = "\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\w.]++(?:[-/][\\w.]++)*+";
  private static final Pattern START =
      Pattern.compile(
          "(?i)(?:strict\\s++)?(?:di)?graph(?:\\s++(?:\"[^\"]*+\"|[\\w.-]++))?\\s*+(?:\\{|$)");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)(?<comment>//[^\n]*+|#[^\n]*+|/\\*.*?(?:\\*/|\\z))|(?<brace>[{}])"
              + "|(?<key>%1$s)\\s*+=\\s*+(?<value>-?(?:%1$s))|(?<device>%1$s)(?:\\s*+:\\s*+(?<port>%1$s))?"
                  .formatted(ID));
  private static final Pattern KEYWORD = Pattern.compile("(?i)strict|(?:di|sub)?graph|node|edge");
  private static final Pattern PLACE = Pattern.compile("line (\\d{1,9}):");

  private record Mention(CableEnd end, Span where) {}

  private final SourceText source;
  private final List<Mention> mentions = new ArrayList<>();
  private boolean keepsDomain;

  private PtmGraph(SourceText source) {
    this.source = source;
  }

  public static boolean isOne(SourceText source) {
    return OutputLines.opening(source).limit(200).anyMatch(line -> START.matcher(line).lookingAt())
        && (source.raw().contains("--") || source.raw().contains("->"));
  }

  public static void read(SourceText source, FoundCables found) {
    new PtmGraph(source).addCables(found);
  }

  private void addCables(FoundCables found) {
    String numbered = numbered();
    UnaryOperator<String> names =
        DeviceSpellings.of(
            mentions.stream().map(mention -> mention.end.device()).toList(),
            keepsDomain || found.options().keepDomain(),
            found.hosts());
    found.network(NETWORK, "Ethernet");
    found.mayHoldManagement(NETWORK);
    DOTEventDrivenImporter parser = new DOTEventDrivenImporter();
    parser.addEdgeConsumer(
        edge ->
            found.add(
                Cable.between(
                    NETWORK, end(edge.getFirst(), names), end(edge.getSecond(), names), 0),
                mention(edge.getFirst()).where));
    parser.addVertexAttributeConsumer(
        (key, value) -> {
          if (key.getSecond().equals("function")) {
            describe(end(key.getFirst(), names).device(), value.getValue(), found);
          }
        });
    try {
      parser.importInput(new StringReader(numbered));
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException e) {
      // Some mistakes make the parser fail in other ways than with its own exception.
      if (e.getCause() instanceof InputException refusal) {
        throw refusal;
      }
      Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
      int start = source.lineStart(place.find() ? Integer.parseInt(place.group(1)) : 1);
      throw new InputException(
          source.span(start, start),
          "cannot be read as DOT, in which a cable is \"leaf01\":\"swp1\" -- \"spine01\":\"swp2\"");
    }
  }

  /** The words of the lab tools that draw such files. */
  private static void describe(String device, String function, FoundCables found) {
    if (function.equals("oob-switch")) {
      found.managementSwitch(device);
    }
    Optional.of(DeviceKind.SWITCH)
        .filter(_ -> function.matches("oob-switch|superspine|exit|internet|tor"))
        .or(() -> DeviceKind.parse(function.replace("oob-", "")))
        .ifPresent(kind -> found.state(device, kind));
  }

  private Mention mention(String vertex) {
    int number =
        vertex.matches("v\\d{1,9}") ? Integer.parseInt(vertex.substring(1)) : mentions.size();
    if (number >= mentions.size()) {
      throw new InputException(source.span(0, 0), "write " + Words.quoted(vertex) + " in quotes");
    }
    return mentions.get(number);
  }

  private CableEnd end(String vertex, UnaryOperator<String> names) {
    CableEnd written = mention(vertex).end;
    return new CableEnd(names.apply(written.device()), written.port());
  }

  /** The text with each device and its port as one number, on the same line. */
  private String numbered() {
    StringBuilder text = new StringBuilder();
    Matcher token = TOKEN.matcher(source.raw());
    int depth = 0;
    while (token.find()) {
      Span where = source.span(token.start(), token.start());
      String put = token.group();
      if (token.group("brace") != null) {
        depth += put.equals("{") ? 1 : -1;
        if (depth > Limits.DEPTH) {
          throw new LimitException(where, "the nesting", Limits.DEPTH, "levels");
        }
      } else if (token.group("comment") != null) {
        put = " ";
      } else if (token.group("key") != null) {
        String key = unquoted(token.group("key")).replaceAll("\\W", "");
        String value = unquoted(token.group("value")).replaceAll("[^\\w-]", "");
        keepsDomain |= key.equals("hostnametype") && value.equals("fqdn");
        put = "\"" + key + "\"=\"" + value + "\"";
      } else if (!KEYWORD.matcher(put).matches()) {
        if (mentions.size() > 3 * Limits.CABLES) {
          throw new LimitException(where, "the graph", Limits.CABLES, "cables");
        }
        put = " v" + mentions.size() + " ";
        String port = token.group("port");
        mentions.add(
            new Mention(
                new CableEnd(unquoted(token.group("device")), port == null ? "" : unquoted(port)),
                where));
      }
      long lost = token.group().chars().filter(c -> c == '\n').count();
      token.appendReplacement(text, Matcher.quoteReplacement(put + "\n".repeat((int) lost)));
    }
    String numbered = token.appendTail(text).toString();
    if (Pattern.compile("-[->]").matcher(numbered).results().count() > Limits.CABLES) {
      throw new LimitException(source.span(0, 0), "the graph", Limits.CABLES, "cables");
    }
    return numbered;
  }

  private static String unquoted(String id) {
    String raw =
        id.startsWith("\"")
            ? id.substring(1, id.length() - 1).replaceAll("\\\\([\\\\\"])", "$1")
            : id;
    return Bytes.decode(raw).replaceAll("\\p{Cntrl}++", " ").strip();
  }
}
