package dev.slurmloom.edit.topology;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.YamlPatch;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is particular to a block topology. Its blocks and their nodes are {@link TopologyEdits}. */
public final class BlockEdits {
  private static final String CONF_KEY = "BlockSizes";
  private static final String YAML_KEY = "block_sizes";

  private BlockEdits() {}

  /** Sets the base size and the sizes above it; with none, Slurm goes by the first block. */
  public static Edit setSizes(String topology, List<Integer> sizes) {
    return new Edit(
        "Set the block sizes",
        (design, cluster) -> {
          Topology blocks = blocks(cluster, topology);
          check(sizes, cluster.release());
          return blocks.entry().isPresent()
              ? inYaml(design, blocks, sizes)
              : inConf(design, cluster, sizes);
        });
  }

  /** Puts blocks in this order, in the places that they hold now. Their comments go with them. */
  private static Edit setOrder(String topology, List<String> names) {
    return new Edit(
        "Reorder blocks",
        (design, cluster) -> {
          Topology blocks = blocks(cluster, topology);
          List<TopologyUnit> wanted =
              names.stream()
                  .distinct()
                  .map(
                      name ->
                          blocks
                              .unit(name)
                              .orElseThrow(
                                  () -> new EditRefused("There is no block " + name + ".")))
                  .filter(unit -> unit.declaration() != null)
                  .toList();
          Map<String, Span> extents = extents(blocks);
          Set<String> moved = new HashSet<>(names);
          Iterator<TopologyUnit> next = wanted.iterator();
          Patch patch = new Patch(design);
          extents.forEach(
              (name, place) -> {
                if (moved.contains(name)) {
                  patch.replaceRaw(place, requireNonNull(extents.get(next.next().name())).raw());
                }
              });
          return patch.apply();
        });
  }

  /** Moves a block some places later in the order, or earlier if the number is negative. */
  public static Edit move(String topology, String block, int places) {
    return reorder(
        "Move " + block,
        topology,
        List.of(block),
        order -> {
          int from = order.indexOf(block);
          order.remove(from);
          order.add(Math.clamp((long) from + places, 0, order.size()), block);
        });
  }

  public static Edit swap(String topology, String one, String other) {
    return reorder(
        "Swap " + one + " and " + other,
        topology,
        List.of(one, other),
        order -> Collections.swap(order, order.indexOf(one), order.indexOf(other)));
  }

  /** Puts blocks, in the order that they have, just before or after one that is not among them. */
  public static Edit moveBeside(
      String topology, Set<String> blocks, String neighbour, boolean after) {
    return reorder(
        "Put " + NewNames.brief(blocks) + (after ? " after " : " before ") + neighbour,
        topology,
        Stream.concat(blocks.stream(), Stream.of(neighbour)).toList(),
        order -> {
          List<String> moved = order.stream().filter(blocks::contains).toList();
          order.removeAll(blocks);
          order.addAll(order.indexOf(neighbour) + (after ? 1 : 0), moved);
        });
  }

  private static Edit reorder(
      String title, String topology, List<String> concerned, Consumer<List<String>> change) {
    return new Edit(
        title,
        (design, cluster) -> {
          Set<String> written = extents(blocks(cluster, topology)).keySet();
          for (String block : concerned) {
            if (!written.contains(block)) {
              throw new EditRefused(block + " has no place in the order until it has nodes.");
            }
          }
          List<String> order = new ArrayList<>(written);
          change.accept(order);
          return setOrder(topology, order).apply(design, cluster);
        });
  }

  private static Topology blocks(Cluster cluster, String name) {
    Topology topology = TopologyChange.topology(cluster, name);
    if (topology.kind() != TopologyKind.BLOCK) {
      throw new EditRefused(name + " is not a block topology.");
    }
    return topology;
  }

  private static void check(List<Integer> sizes, Release release) {
    if (!sizes.isEmpty() && !release.has(Behaviour.BLOCK_SIZES)) {
      throw new EditRefused("Block sizes need Slurm " + Behaviour.BLOCK_SIZES.since() + ".");
    }
    for (int size : sizes) {
      if (size < 1
          || IntStream.rangeClosed(0, Blocks.MAX_LEVEL)
              .noneMatch(level -> (long) sizes.getFirst() << level == size)) {
        throw new EditRefused(
            "Each block size must be the first times a power of two, as in 4,8,32, and "
                + size
                + " is not.");
      }
    }
  }

  private static Design inConf(Design design, Cluster cluster, List<Integer> sizes) {
    DesignFile file = ConfUnitWriter.fileOf(design);
    ConfPatch patch = new ConfPatch(design.with(file));
    List<ConfLine> lines = cluster.topologies().conf().records(CONF_KEY);
    String value = sizes.stream().map(String::valueOf).collect(Collectors.joining(","));
    if (sizes.isEmpty()) {
      lines.forEach(patch::removeLine);
    } else if (lines.isEmpty()) {
      patch.append(file.source(), NewConfLine.of(CONF_KEY, value));
    } else {
      patch.setValue(lines.getLast().head(), value);
    }
    return patch.apply();
  }

  private static Design inYaml(Design design, Topology blocks, List<Integer> sizes) {
    YamlPatch yaml = new YamlPatch(new Patch(design));
    Mapping body =
        YamlUnitWriter.body(blocks)
            .filter(found -> found.entry("blocks").isPresent())
            .orElseThrow(() -> new EditRefused("Add a block first."));
    if (sizes.isEmpty()) {
      yaml.remove(body, YAML_KEY);
    } else {
      yaml.put(body, YAML_KEY, sizes);
    }
    return yaml.patch().apply();
  }

  /** The text that belongs to each written block, without its last line end, in file order. */
  private static Map<String, Span> extents(Topology blocks) {
    boolean inRow =
        YamlUnitWriter.body(blocks)
            .flatMap(body -> body.get("blocks"))
            .filter(list -> !(list instanceof YamlNode.Sequence items) || items.flow())
            .isPresent();
    Map<String, Span> extents = new LinkedHashMap<>();
    for (TopologyUnit unit : blocks.units()) {
      Declaration written = unit.declaration();
      if (written != null) {
        extents.put(unit.name(), inRow ? written.span() : wholeLines(written));
      }
    }
    // A comment above the first block alone is taken for the file's heading.
    boolean headed =
        !inRow
            && extents.values().stream()
                .skip(1)
                .anyMatch(span -> !withCommentsAbove(span).equals(span));
    extents.replaceAll((_, span) -> headed ? withCommentsAbove(span) : span);
    return extents;
  }

  private static Span wholeLines(Declaration unit) {
    Span span = unit.span();
    SourceText source = span.source();
    int start =
        unit instanceof Mapping
            ? source.lineStart(source.lineAt(YamlPatch.dash(span)))
            : span.start();
    return source.span(start, YamlPatch.endOfLine(span));
  }

  private static Span withCommentsAbove(Span span) {
    SourceText source = span.source();
    int line = span.line();
    while (line > 1
        && source
            .span(source.lineStart(line - 1), source.lineStart(line))
            .raw()
            .stripLeading()
            .startsWith("#")) {
      line--;
    }
    return line == span.line() ? span : source.span(source.lineStart(line), span.end());
  }
}
