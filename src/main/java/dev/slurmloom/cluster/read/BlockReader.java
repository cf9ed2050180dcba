package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.syntax.YamlNode.Scalar;
import dev.slurmloom.syntax.YamlNode.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads blocks and their sizes. */
final class BlockReader extends KindReader {
  private final List<Blocks.Size> sizes = new ArrayList<>();
  private final List<Blocks.Size> levels = new ArrayList<>();

  BlockReader(String name, Context context) {
    super(name, TopologyKind.BLOCK, context);
  }

  @Override
  Topology build(Topology.Parts parts) {
    return new Blocks(parts, sizes, levels);
  }

  @Override
  void readConf(IncludeWalk conf) {
    super.readConf(conf);
    sizes.addAll(entries(conf, "BlockSizes"));
    levels.addAll(entries(conf, "BlockLevels"));
  }

  @Override
  void readYamlSettings(Mapping body, YamlFields fields) {
    fields.expectKeys(body, kind.yamlListKey(), "block_sizes");
    List<YamlNode> written =
        body.get("block_sizes")
            .map(value -> value instanceof Sequence list ? list.items() : List.of(value))
            .orElse(List.of());
    for (YamlNode size : written) {
      if (size instanceof Scalar scalar && scalar.value().matches("[-+]?\\d+")) {
        sizes.add(new Blocks.Size(scalar.value(), size.span()));
      } else {
        fields.refuse(size.span(), "block_sizes must be a list of numbers");
      }
    }
  }

  @Override
  @Nullable NodeList nodeList(Declaration declaration, String key) {
    return withFeatures(super.nodeList(declaration, key));
  }

  @Override
  Optional<String> place(List<String> path, NodeSet nodes) {
    takeOff(nodes);
    if (unit(String.join(":", path)).isEmpty()) {
      return Optional.of("there is no block " + String.join(":", path));
    }
    putOn(path.getFirst(), nodes);
    return Optional.empty();
  }

  private static List<Blocks.Size> entries(IncludeWalk conf, String key) {
    List<ConfLine> lines = conf.records(key);
    if (lines.isEmpty()) {
      return List.of();
    }
    Pair pair = lines.getLast().head();
    List<Blocks.Size> sizes =
        Arrays.stream(pair.value().split(","))
            .filter(size -> !size.isEmpty())
            .map(size -> new Blocks.Size(size, pair.valueSpan()))
            .toList();
    return sizes.isEmpty() ? List.of(new Blocks.Size("", pair.valueSpan())) : sizes;
  }
}
