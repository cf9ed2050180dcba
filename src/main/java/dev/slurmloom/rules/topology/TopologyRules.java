package dev.slurmloom.rules.topology;

import dev.slurmloom.rules.Rule;
import java.util.List;

/** The rules on topologies. */
public final class TopologyRules {
  public static final List<Rule> ALL =
      List.of(
          new UnplacedNodes(),
          new PaddingMismatch(),
          new UnknownNodes(),
          new NodeOnSeveralLeaves(),
          new PartitionSpansIslands(),
          new NoCommonSwitch(),
          new DisconnectedFabrics(),
          new TopologyNotEnabled(),
          new MissingTopologyFile(),
          new EmptyTopology(),
          new DuplicateUnit(),
          new NodesAndSwitches(),
          new EmptySwitch(),
          new LongSwitchName(),
          new UndefinedSwitch(),
          new SwitchCycle(),
          new TreeTooDeep(),
          new LinearWithTree(),
          new FlatAcrossIslands(),
          new InvalidBlockSizes(),
          new ShortBlock(),
          new SizesNotFound(),
          new BlocksBeyondSizes(),
          new RingTooLarge(),
          new EmptyRing(),
          new InvalidTorus(),
          new NodeTwiceInOrder(),
          new WrongTopologyKind(),
          new TopologyTooNew(),
          new RepeatedYamlKey(),
          new InvalidTopologyYaml(),
          new UnknownYamlKey(),
          new YamlOverridesConf(),
          new YamlNotRead(),
          new DuplicateTopology(),
          new UnclearDefaultTopology(),
          new UnknownTopology(),
          new InvalidNodeTopology(),
          new EquivalentSwitches());

  private TopologyRules() {}
}
