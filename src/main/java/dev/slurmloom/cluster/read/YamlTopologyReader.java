package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.TopologyBuilder;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.SourceText;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.syntax.YamlNode.Scalar;
import dev.slurmloom.syntax.YamlNode.Sequence;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads topology.yaml. */
record YamlTopologyReader(UnitReader units, YamlFields fields) {
  List<TopologyBuilder> read(SourceText source) {
    YamlFile file = source.yaml();
    YamlNode root = file.root();
    int flawsBefore = fields.flaws().size();
    List<TopologyBuilder> topologies =
        root == null
            ? List.of()
            : fields.mappings(root, "topology.yaml").stream()
                .flatMap(entry -> topology(entry).stream())
                .toList();
    YamlFile.SyntaxError error = file.error();
    if (error != null) {
      // What seems missing from a file that breaks off is only the break.
      fields.flaws().subList(flawsBefore, fields.flaws().size()).clear();
      fields.refuse(error.span(), "it is not valid YAML: " + error.cause());
    } else if (topologies.isEmpty() && fields.flaws().size() == flawsBefore) {
      fields.refuse(source.span(0, 0), "it holds no topology");
    }
    return topologies;
  }

  /** Every value that lists nodes, for a file that is opened without a slurm.conf. */
  static Stream<Pair> nodeLists(YamlNode node) {
    return switch (node) {
      case Scalar _ -> Stream.empty();
      case Sequence list -> list.items().stream().flatMap(YamlTopologyReader::nodeLists);
      case Mapping mapping ->
          Stream.concat(
              mapping.pair("nodes").stream(),
              mapping.entries().stream().flatMap(entry -> nodeLists(entry.value())));
    };
  }

  private Optional<TopologyBuilder> topology(Mapping entry) {
    fields.expectKeys(
        entry, "topology", "cluster_default", "tree", "block", "ring", "torus3d", "flat");
    fields.expectText(entry, "topology");
    String name = entry.pair("topology").map(Pair::value).orElse("");
    List<TopologyKind> kinds =
        Arrays.stream(TopologyKind.values()).filter(kind -> isGiven(entry, kind)).toList();
    if (kinds.size() != 1) {
      String found =
          kinds.isEmpty()
              ? "none"
              : kinds.stream().map(TopologyKind::plugin).collect(Collectors.joining(" and "));
      fields.refuse(
          entry.span(),
          (name.isEmpty() ? "each entry" : "topology " + name)
              + " needs exactly one of tree, block, ring, torus3d and flat, but has "
              + found);
    }
    // An emptied `tree: {}` is refused above, but stays a tree on the canvas.
    return Stream.concat(
            kinds.stream(),
            Arrays.stream(TopologyKind.values())
                .filter(kind -> entry.entry(kind.plugin()).isPresent()))
        .findFirst()
        .map(kind -> body(new TopologyBuilder(name, kind, entry), entry));
  }

  private static boolean isGiven(Mapping entry, TopologyKind kind) {
    return entry
        .entry(kind.plugin())
        .map(YamlNode.Entry::value)
        .filter(
            body ->
                kind == TopologyKind.FLAT
                    ? body instanceof Mapping
                        || entry.get(kind.plugin()).filter(YamlFields::isTrue).isPresent()
                    : !(body instanceof Mapping mapping && mapping.entries().isEmpty()))
        .isPresent();
  }

  private TopologyBuilder body(TopologyBuilder topology, Mapping entry) {
    TopologyKind kind = topology.kind;
    Mapping body =
        kind == TopologyKind.FLAT
            ? null
            : entry
                .entry(kind.plugin())
                .flatMap(given -> fields.mapping(given.value(), kind.plugin()))
                .orElse(null);
    if (body == null) {
      return topology;
    }
    if (kind == TopologyKind.BLOCK) {
      fields.expectKeys(body, kind.yamlListKey(), "block_sizes");
      body.get("block_sizes").ifPresent(sizes -> blockSizes(topology, sizes));
    } else {
      fields.expectKeys(body, kind.yamlListKey());
    }
    fields.mappingsUnder(body, kind.yamlListKey()).forEach(unit -> unit(topology, unit));
    return topology;
  }

  private void blockSizes(TopologyBuilder topology, YamlNode sizes) {
    for (YamlNode size : sizes instanceof Sequence list ? list.items() : List.of(sizes)) {
      if (size instanceof Scalar scalar && scalar.value().matches("[-+]?\\d+")) {
        topology.blockSizes.add(new Blocks.Size(scalar.value(), size.span()));
      } else {
        fields.refuse(size.span(), "block_sizes must be a list of numbers");
      }
    }
  }

  private void unit(TopologyBuilder topology, Mapping unit) {
    String nameKey = topology.kind.yamlNameKey();
    switch (topology.kind) {
      case TREE -> fields.expectKeys(unit, nameKey, "nodes", "children");
      case TORUS -> fields.expectKeys(unit, nameKey, "nodes", "dims", "regions", "placements");
      default -> fields.expectKeys(unit, nameKey, "nodes");
    }
    fields.expectText(unit, nameKey, "nodes", "children");
    Pair name = unit.pair(nameKey).orElse(null);
    if (name == null) {
      fields.refuse(
          unit.span(), "a " + topology.kind.unitNoun() + " has no \"" + nameKey + ":\" to name it");
      return;
    }
    units.read(topology, unit, name, "nodes", "children");
    if (topology.kind == TopologyKind.TORUS) {
      new TorusReader(units, fields).read(topology, name.value(), unit);
    }
  }
}
