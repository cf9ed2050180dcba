package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.syntax.YamlNode;
import java.util.List;
import java.util.Optional;

/** Reads a flat topology, which has no units and lets Topology= name any. */
final class FlatReader extends KindReader {
  FlatReader(String name, Context context) {
    super(name, TopologyKind.FLAT, context);
  }

  @Override
  Topology build(Topology.Parts parts) {
    return new Flat(parts);
  }

  @Override
  void readYamlBody(YamlNode value, YamlFields fields) {}

  @Override
  Optional<String> refusalOfEmptyPath() {
    return Optional.empty();
  }

  @Override
  Optional<String> place(List<String> path, NodeSet nodes) {
    return Optional.empty();
  }
}
