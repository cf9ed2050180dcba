package dev.slurmloom.edit.splice;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Changes the attributes of some of a NodeName line's nodes, by giving them a line of their own.
 */
public final class NodeLineSplitter {
  /** The keys whose lists pair with the names by position. */
  public static final List<String> POSITIONAL =
      List.of("NodeAddr", "NodeHostname", "BcastAddr", "Port");

  private static final List<List<String>> SPELLINGS =
      List.of(List.of("CPUs", "Procs"), List.of("Features", "Feature"));

  private NodeLineSplitter() {}

  /** Takes each node's changes by its name. The empty value removes a key. */
  public static Design set(
      Design design, Cluster cluster, Map<String, Map<String, String>> changes) {
    NodeSet concerned = cluster.nodes().setOf(changes.keySet());
    ConfPatch patch = new ConfPatch(design);
    cluster.nodes().groupsOf(concerned).forEach(group -> split(patch, group, changes));
    return patch.apply();
  }

  /** Leaves only the names at some positions on a line, with their addresses and ports. */
  public static void keep(ConfPatch patch, NodeGroup group, IntPredicate positions) {
    write(patch, group.line(), narrowed(group, positions));
  }

  /** The key with its other spelling, if it has one; the usual one comes first. */
  public static List<String> spellings(String key) {
    return SPELLINGS.stream()
        .filter(keys -> keys.stream().anyMatch(key::equalsIgnoreCase))
        .findFirst()
        .orElse(List.of(key));
  }

  public static Optional<Pair> inForce(LineAttributes attributes, String key) {
    List<String> keys = spellings(key);
    return attributes.pair(keys.getFirst(), keys.getLast());
  }

  private static void split(
      ConfPatch patch, NodeGroup group, Map<String, Map<String, String>> changes) {
    Map<Map<String, String>, BitSet> parts = new LinkedHashMap<>();
    Map<Map<String, String>, Map<String, String>> effective = new HashMap<>();
    List<String> names = group.names().names();
    for (int i = 0; i < names.size(); i++) {
      Map<String, String> change =
          effective.computeIfAbsent(
              changes.getOrDefault(names.get(i), Map.of()), asked -> differing(group, asked));
      parts.computeIfAbsent(change, _ -> new BitSet()).set(i);
    }
    Map<String, String> staying =
        parts.containsKey(Map.<String, String>of()) ? Map.of() : parts.keySet().iterator().next();
    parts.forEach(
        (change, positions) -> {
          Map<String, Optional<String>> values = narrowed(group, positions::get);
          change.forEach((key, value) -> assign(values, group.attributes(), key, value));
          if (change.equals(staying)) {
            write(patch, group.line(), values);
          } else {
            patch.insertRaw(
                group.line().span().source(),
                group.line().span().end(),
                copy(group.line(), values));
          }
        });
  }

  private static Map<String, String> differing(NodeGroup group, Map<String, String> change) {
    Map<String, String> differing = new LinkedHashMap<>(change);
    differing
        .entrySet()
        .removeIf(
            entry ->
                inForce(group.attributes(), entry.getKey())
                    .map(Pair::value)
                    .orElse("")
                    .equals(entry.getValue()));
    differing
        .entrySet()
        .removeIf(
            entry ->
                entry.getValue().isEmpty()
                    && !canBeEmpty(entry.getKey())
                    && spellings(entry.getKey()).stream()
                        .allMatch(key -> group.line().pair(key).isEmpty()));
    return differing;
  }

  private static void assign(
      Map<String, Optional<String>> values, LineAttributes attributes, String key, String value) {
    List<String> keys = spellings(key);

    if (!value.isEmpty()) {
      put(values, inForce(attributes, key).map(Pair::key).orElse(key), Optional.of(value));
      return;
    }
    keys.forEach(spelling -> put(values, spelling, Optional.empty()));
    if (canBeEmpty(key)) {
      keys.stream()
          .flatMap(spelling -> attributes.inherited(spelling).stream())
          .filter(pair -> !pair.value().isEmpty())
          .forEach(pair -> put(values, pair.key(), Optional.of("")));
    }
  }

  private static void put(
      Map<String, Optional<String>> values, String key, Optional<String> value) {
    values.keySet().removeIf(key::equalsIgnoreCase);
    values.put(key, value);
  }

  /** Whether {@code Key=""} cancels what a DEFAULT line gives. */
  public static boolean canBeEmpty(String key) {
    return Stream.of("Gres", "Feature", "Features", "Topology", "Reason")
        .anyMatch(key::equalsIgnoreCase);
  }

  private static Map<String, Optional<String>> narrowed(NodeGroup group, IntPredicate positions) {
    Map<String, Optional<String>> values = new LinkedHashMap<>();
    int count = group.names().names().size();
    if (IntStream.range(0, count).allMatch(positions)) {
      return values;
    }
    values.put(
        "NodeName", Optional.of(HostlistEditor.select(group.line().head().value(), positions)));
    for (String key : POSITIONAL) {
      group
          .attributes()
          .text(key)
          .ifPresent(
              written -> {
                boolean ports = key.equals("Port");
                String list = ports && !written.contains("[") ? "[" + written + "]" : written;
                if (HostlistEditor.parse(list).size() > 1) {
                  String rest =
                      HostlistEditor.select(
                          list, position -> position < count && positions.test(position));
                  values.put(
                      key,
                      Optional.of(
                              ports && !written.contains("[")
                                  ? rest.replaceAll("[\\[\\]]", "")
                                  : rest)
                          .filter(text -> !text.isEmpty()));
                }
              });
    }
    return values;
  }

  public static void write(ConfPatch patch, ConfLine line, Map<String, Optional<String>> values) {
    values.forEach(
        (key, value) ->
            value.ifPresentOrElse(
                text -> patch.set(line, key, text), () -> patch.unset(line, key)));
  }

  /** The line with other values, spelt as it is, but without its comments. */
  public static String copy(ConfLine line, Map<String, Optional<String>> values) {
    String raw = line.span().raw();
    for (String comment : ConfText.comments(line.span())) {
      raw = raw.replaceFirst("[ \t]*" + Pattern.quote(comment) + "(?=\r|\n|\\z)", "");
    }
    DesignFile scrap =
        new DesignFile(new SourceText(line.span().file(), raw), FileRole.INCLUDED, null);
    ConfPatch patch = new ConfPatch(Design.EMPTY.with(scrap));
    write(patch, ConfLine.allIn(scrap.source()).getFirst(), values);
    SourceText written = patch.apply().file(scrap.path()).orElseThrow().source();
    return written
        .raw()
        .substring(0, ConfLine.allIn(written).getFirst().pairs().getLast().valueEnd());
  }
}
