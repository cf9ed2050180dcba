package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.syntax.YamlNode.Scalar;
import dev.slurmloom.syntax.YamlNode.Sequence;
import dev.slurmloom.text.SourceText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads topology.yaml. */
record YamlTopologyReader(KindReader.Context context, YamlFields fields) {
  List<KindReader> read(SourceText source) {
    YamlFile file = YamlFile.of(source);
    YamlNode root = file.root();
    int flawsBefore = fields.flaws().size();
    List<KindReader> topologies =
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

  private Optional<KindReader> topology(Mapping entry) {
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
        .map(
            kind -> {
              KindReader topology = KindReader.of(name, kind, context);
              topology.readYaml(entry, fields);
              return topology;
            });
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
}
