package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps gres.conf and GresTypes in step with Gres= on node lines. */
final class GresLines {
  private static final Pattern NUMBERED_FILES =
      Pattern.compile("([^\\[,]*?)(?:\\[0-\\d+]|(?<!\\d)0)");

  private static final int MOST_FILES = 9999;

  private GresLines() {}

  /**
   * Takes a design whose node lines have just been given the attributes, and the cluster before.
   */
  static Design follow(
      Design design, Cluster before, Collection<String> nodes, Map<String, String> attributes) {
    Optional<String> gres =
        attributes.entrySet().stream()
            .filter(entry -> entry.getKey().equalsIgnoreCase("Gres"))
            .map(Map.Entry::getValue)
            .findFirst();
    if (gres.isEmpty()) {
      return design;
    }
    NodeTable table = before.nodes();
    Set<String> changed =
        nodes.stream()
            .filter(
                node ->
                    table.indexOf(node) >= 0
                        && !table.hardware(table.indexOf(node)).gres().equals(gres.get()))
            .collect(Collectors.toSet());
    List<Gres> wanted = Gres.parse(gres.get());
    ConfPatch patch = new ConfPatch(design);
    List<ConfLine> lines =
        IncludeWalk.from(FileRole.GRES_CONF, design, before.release()).records("NodeName");
    Map<ConfLine, List<String>> concerned = new LinkedHashMap<>();
    Map<List<String>, Integer> linesOfResource = new HashMap<>();
    for (ConfLine line : lines) {
      List<String> named =
          HostlistEditor.parse(line.head().value()).names().stream()
              .filter(changed::contains)
              .toList();
      if (!named.isEmpty() && line.pair("Name").isPresent()) {
        concerned.put(line, named);
        named.forEach(
            node -> linesOfResource.merge(List.of(node, text(line, "Name")), 1, Integer::sum));
      }
    }
    concerned.forEach(
        (line, named) ->
            follow(
                patch,
                line,
                named,
                wanted,
                named.stream()
                    .allMatch(
                        node ->
                            linesOfResource.getOrDefault(List.of(node, text(line, "Name")), 0)
                                == 1)));
    List<Edit> types =
        wanted.stream()
            .map(Gres::name)
            .distinct()
            .filter(
                name ->
                    !List.of(before.settings().text("GresTypes").orElse("").split(","))
                        .contains(name))
            .map(name -> SettingEdits.addOption("GresTypes", name))
            .toList();
    Design written = patch.apply();
    return types.isEmpty()
        ? written
        : Edit.sequence("", types).apply(written, before.after(written));
  }

  /**
   * Of a resource spread over several lines only the type follows: which devices are meant is
   * unknown.
   */
  private static void follow(
      ConfPatch patch, ConfLine line, List<String> nodes, List<Gres> wanted, boolean onlyLine) {
    List<Gres> alike =
        wanted.stream()
            .filter(resource -> resource.name().equalsIgnoreCase(text(line, "Name")))
            .toList();
    Map<String, Optional<String>> values =
        alike.size() == 1 ? differences(line, alike.getFirst()) : new TreeMap<>();
    if (!onlyLine) {
      values.keySet().retainAll(Set.of("Type"));
    }
    if (!alike.isEmpty() && values.isEmpty()) {
      return;
    }
    String others = HostlistEditor.remove(line.head().value(), nodes);
    if (others.isEmpty() && alike.isEmpty()) {
      patch.removeLine(line);
    } else if (others.isEmpty()) {
      NodeLineSplitter.write(patch, line, values);
    } else {
      patch.setValue(line.head(), others);
      if (!alike.isEmpty()) {
        values.put("NodeName", Optional.of(Hostlist.fold(nodes)));
        patch.insertRaw(
            line.span().source(), line.span().end(), NodeLineSplitter.copy(line, values));
      }
    }
  }

  private static Map<String, Optional<String>> differences(ConfLine line, Gres resource) {
    Map<String, Optional<String>> values = new TreeMap<>();
    if (!resource.type().isEmpty()) {
      values.put("Type", Optional.of(resource.type()));
    }
    Matcher files = NUMBERED_FILES.matcher(text(line, "File"));
    boolean counted = line.pair("Count").isPresent();
    boolean oneForEachFile = resource.isGpu() || !counted;
    if (files.matches()
        && oneForEachFile
        && resource.count() >= 1
        && resource.count() <= MOST_FILES) {
      long last = resource.count() - 1;
      values.put("File", Optional.of(files.group(1) + (last == 0 ? "0" : "[0-" + last + "]")));
    }
    boolean sameCount = Gres.count(text(line, "Count")).orElse(-1) == resource.count();
    if (counted
        && !sameCount
        && (values.containsKey("File") || !oneForEachFile || line.pair("File").isEmpty())) {
      values.put("Count", Optional.of(Long.toString(resource.count())));
    }
    values
        .entrySet()
        .removeIf(entry -> entry.getValue().equals(Optional.of(text(line, entry.getKey()))));
    return values;
  }

  private static String text(ConfLine line, String key) {
    return line.pair(key).map(Pair::value).orElse("");
  }
}
