package dev.slurmloom.edit.cables;

import static dev.slurmloom.edit.cables.Followed.TOPOLOGY;
import static dev.slurmloom.edit.cables.Followed.inStep;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.create.RackCopy;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.network.Network;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.UndoHistory;
import dev.slurmloom.workspace.open.WorkingCopy;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is edited, the topology stays in step with the cables, and undo restores the bytes. */
class FollowingPropertiesTest {
  private static final int RUNS = Integer.getInteger("runs", 6);
  private static final int STEPS = 25;

  static IntStream seeds() {
    return IntStream.range(0, RUNS);
  }

  private static Snapshot start(int seed) {
    StringBuilder table = new StringBuilder(Fabrics.twoTiers());
    for (int node = 1; node <= 8; node++) {
      table.append("mgmt,n%d,eno1,eth%d,swp%1$d,25\n".formatted(node, node / 5 + 1));
      if (seed % 3 == 1) {
        table.append("ib,n%d,mlx5_1,leaf%d,%1$d,400\n".formatted(node, (node - 1) / 2 + 5));
      }
    }
    Snapshot conf =
        Followed.of(table + "mgmt,eth1,swp20,eth2,swp20,25\n", Followed.WRITTEN, "ib", "mgmt");
    return inStep(seed % 2 == 0 ? conf : conf.apply(FormatEdits.convert(FileRole.TOPOLOGY_YAML)));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void cableEditsAreFollowedAndUndone(int seed) {
    run(seed, FollowingPropertiesTest::cableEdit, false);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void otherEditsRecableOrAreRefused(int seed) {
    run(
        seed,
        (cluster, random) ->
            random.nextInt(4) == 0 ? cableEdit(cluster, random) : otherEdit(cluster, random),
        true);
  }

  private static void run(int seed, BiFunction<Cluster, Random, Edit> edits, boolean mayBeRefused) {
    Random random = new Random(seed);
    Snapshot first = start(seed);
    WorkingCopy copy = new WorkingCopy(first, UndoHistory.EMPTY, null);
    int made = 0;
    for (int step = 0;
        step < STEPS && !copy.snapshot().cluster().topologies().standard().isEmpty();
        step++) {
      Snapshot before = copy.snapshot();
      Edit edit = edits.apply(before.cluster(), random);
      try {
        copy = copy.apply(edit, null);
      } catch (EditRefused refusal) {
        assertThat(mayBeRefused).as(edit.name() + ": " + refusal.getMessage()).isTrue();
        continue;
      }
      Snapshot after = copy.snapshot();
      made += after.design().equals(before.design()) ? 0 : 1;
      Supplier<String> story =
          () ->
              edit.name()
                  + " at step "
                  + shown(before)
                  + shown(after)
                  + after.report().findings().stream().map(Finding::message).toList();
      Snapshot fresh = Snapshot.of(after.design());
      assertThat(Followed.state(fresh)).as(story).isEqualTo(Following.State.IN_STEP);
      assertThat(after.cluster().cabling().cables())
          .as(story)
          .isEqualTo(fresh.cluster().cabling().cables());
      assertThat(after.report().findings().stream().map(Finding::placedMessage))
          .as(story)
          .isEqualTo(fresh.report().findings().stream().map(Finding::placedMessage).toList());
    }
    assertThat(made).isPositive();
    for (; made > 0; made--) {
      copy = copy.undo();
    }
    assertThat(copy.snapshot().design()).isEqualTo(first.design());
  }

  private static String shown(Snapshot snapshot) {
    return Stream.of(FileRole.TOPOLOGY_CONF, FileRole.TOPOLOGY_YAML, FileRole.CABLES)
        .flatMap(role -> snapshot.design().file(role).stream())
        .map(file -> file.source().text())
        .collect(Collectors.joining("", "\n", "\n"));
  }

  private static Edit cableEdit(Cluster cluster, Random random) {
    List<Network> networks =
        cluster.cabling().networks().stream()
            .filter(each -> each.switches().size() > 1 && each.cables().size() > 3)
            .toList();
    if (networks.isEmpty()) {
      return Edit.sequence("Nothing", List.of());
    }
    Network network = pick(networks, random);
    String one = pick(network.switches(), random);
    String other =
        pick(network.switches().stream().filter(name -> !name.equals(one)).toList(), random);
    String node = cluster.nodes().name(random.nextInt(cluster.nodes().size()));
    String fresh = "sw" + random.nextInt(1_000_000);
    Cable cable = pick(network.cables(), random);
    return switch (random.nextInt(9)) {
      case 0 -> CableEdits.lay(network.name(), new CableEnd(node, ""), new CableEnd(one, ""), 0);
      case 1 -> CableEdits.lay(network.name(), new CableEnd(other, ""), new CableEnd(one, ""), 0);
      case 2, 3 -> CableEdits.remove(List.of(cable));
      case 4, 5 ->
          CableEdits.replug(
              cable,
              cable.a().device(),
              cable.touches(one) && !cable.a().device().equals(other) ? other : one);
      case 6 ->
          CableEdits.addDevices(List.of(fresh), Device.of("", DeviceKind.SWITCH))
              .then(
                  new Wiring(
                          network.name(),
                          List.of(one, other),
                          List.of(fresh),
                          new WiringPattern.EachToEach(1),
                          0)
                      .edit());
      case 7 -> CableEdits.renameDevices(List.of(one), List.of(fresh));
      default ->
          random.nextBoolean()
              ? CableEdits.removeDevices(List.of(one))
              : CableEdits.remove(List.copyOf(network.cablesOf(one)).subList(0, 1));
    };
  }

  private static Edit otherEdit(Cluster cluster, Random random) {
    List<TopologyUnit> units = cluster.topologies().standard().units();
    String one = pick(units, random).name();
    String other = pick(units, random).name();
    List<String> node = List.of(cluster.nodes().name(random.nextInt(cluster.nodes().size())));
    String fresh = "x" + random.nextInt(1_000_000);
    return switch (random.nextInt(11)) {
      case 0, 1 -> TopologyEdits.moveNodes(TOPOLOGY, node, one);
      case 2 -> TopologyEdits.addLeaf(TOPOLOGY, fresh, node);
      case 3 -> TopologyEdits.link(TOPOLOGY, List.of(one), List.of(other));
      case 4 ->
          TopologyEdits.unlink(
              TOPOLOGY, cluster.topologies().standard().graph().parents(one), List.of(one));
      case 5 -> Additions.link(TOPOLOGY, List.of(fresh), List.of(one, other), false);
      case 6 ->
          Additions.nodesLike(
              TOPOLOGY, node, fresh, List.of(random.nextBoolean() ? one : "l" + fresh));
      case 7 ->
          random.nextBoolean()
              ? NodeEdits.rename(node.getFirst(), fresh)
              : TopologyEdits.rename(TOPOLOGY, one, fresh);
      case 8 -> NodeEdits.delete(cluster.nodes().size() > 4 ? node : List.of());
      case 9 -> TopologyEdits.delete(TOPOLOGY, List.of(one));
      default -> new RackCopy(one, "", "", false).edit();
    };
  }

  private static <T> T pick(List<T> all, Random random) {
    return all.get(random.nextInt(all.size()));
  }
}
