package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Rack;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.DesignOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any verb twice equals once, on every sample. -Ddesigns names another folder of designs. */
class EditPropertiesTest {
  private static final int STEPS = Integer.getInteger("steps", 15);
  private static final int VERBS = 15;
  private static final Pattern COMMENT = Pattern.compile("(?m)^#(?! Stands for).*");

  @TempDir private Path folder;

  static List<Path> designs() throws IOException {
    try (Stream<Path> all = Files.list(Path.of(System.getProperty("designs", "samples")))) {
      return all.filter(
              design ->
                  Files.exists(design.resolve("slurm.conf"))
                      || Files.exists(design.resolve("topology.conf")))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("designs")
  void anyVerbTwiceEqualsOnce(Path design) {
    Path site = folder.resolve("site");
    Folders.copy(design, site);
    Random random =
        new Random(Long.getLong("seed", 1) + design.getFileName().toString().hashCode());
    int made = 0;
    for (int step = 0; step < STEPS; step++) {
      Snapshot before = Snapshot.of(DesignOpener.open(List.of(site)).design());
      List<String> words = verb(step % VERBS, before, random, "new" + step);
      Object[] call =
          Stream.concat(Stream.of("edit", site, "--write", "--format", "json"), words.stream())
              .toArray();
      Map<String, String> old = Folders.contents(site);
      Run first = Run.of(call);
      Map<String, String> once = Folders.contents(site);
      String story = design + " " + words + ": " + first.err();
      assertThat(first.err()).as(story).doesNotContain("internal error", "--help");
      if (first.status() != ExitStatus.FINE) {
        assertThat(once).as(story).isEqualTo(old);
        continue;
      }
      assertThat(first.json().get("changed").asBoolean()).as(story).isEqualTo(!once.equals(old));
      made += once.equals(old) ? 0 : 1;
      Run second = Run.of(call);
      assertThat(second.status()).as(story + second.err()).isZero();
      assertThat(second.json().get("changed").asBoolean()).as(story + second.out()).isFalse();
      assertThat(Folders.contents(site)).as(story).isEqualTo(once);
      Snapshot after = Snapshot.of(DesignOpener.open(List.of(site)).design());
      assertThat(Following.all(after.cluster(), after.design().notes()))
          .as(story)
          .allMatch(following -> following.state() == Following.State.IN_STEP);
      if (!words.getFirst().equals("remove")) {
        assertThat(comments(once)).as(story).containsAll(comments(old));
      }
    }
    assertThat(made).isPositive();
  }

  private static List<String> comments(Map<String, String> files) {
    return files.values().stream()
        .flatMap(text -> COMMENT.matcher(text).results())
        .map(MatchResult::group)
        .toList();
  }

  private static List<String> verb(int verb, Snapshot snapshot, Random random, String fresh) {
    Cluster cluster = snapshot.cluster();
    Topology topology =
        cluster.topologies().all().get(random.nextInt(cluster.topologies().all().size()));
    String node = pick(cluster.nodes().names(cluster.nodes().all()), random);
    String leaf =
        pick(
            topology.units().stream().filter(TopologyUnit::isLeaf).map(TopologyUnit::name).toList(),
            random);
    String unit = pick(topology.units().stream().map(TopologyUnit::name).toList(), random);
    String parent = pick(topology.graph().parents(leaf), random);
    String partition = pick(cluster.partitions().stream().map(Partition::name).toList(), random);
    List<Cable> cables = cluster.cabling().cables();
    CableEnd end =
        cables.isEmpty() ? new CableEnd(node, "1") : cables.get(random.nextInt(cables.size())).a();
    String port = end.device() + ":" + end.port();
    String device =
        pick(
            cluster.cabling().devices().stream()
                .filter(Device::isSwitch)
                .map(Device::name)
                .toList(),
            random);
    String rack = pick(cluster.racks().all().stream().map(Rack::name).toList(), random);
    String anything =
        pick(
            List.of(node, node, unit, partition, device, rack).stream()
                .filter(name -> !name.equals("none"))
                .toList(),
            random);
    List<String> choices =
        switch (verb) {
          case 0 ->
              List.of(
                  "add-nodes %s-[1-2] --like %s".formatted(fresh, node),
                  "add-nodes %s,%s --like %2$s --leaf l%1$s".formatted(fresh, node));
          case 1 ->
              List.of(
                  "add-rack " + fresh, "add-rack %s --like %s --nodes 2".formatted(fresh, leaf));
          case 2 ->
              List.of(
                  "add-switch " + fresh, "add-switch %s-[1-2] --under %s".formatted(fresh, parent));
          case 3 ->
              List.of(
                  "add-partition %s --nodes %s".formatted(fresh, node),
                  "add-partition " + fresh + " --nodes ALL");
          case 4 ->
              List.of(
                  "move %s --to %s".formatted(node, leaf),
                  "move %s --to %s --force".formatted(node, leaf),
                  "move %s --to %s --at 1".formatted(node, leaf));
          case 5 -> List.of("link %s %s".formatted(unit, parent));
          case 6 -> List.of("unlink %s %s --force".formatted(leaf, parent));
          case 7 -> List.of("rename %s %s".formatted(anything, fresh));
          case 8 ->
              Stream.of(
                      node + " RealMemory=2T Weight=7",
                      node + " Features+=fast",
                      node + " CoresPerSocket=64 --force",
                      node + " Gres=gpu:2 --force",
                      node + " Gres= Features=",
                      partition + " MaxTime=60 Default=YES",
                      partition + " Nodes-=" + node,
                      partition + " Nodes+=" + node,
                      partition + " MaxTime=",
                      "cluster MaxJobCount=5000 TopologyParam+=Dragonfly")
                  .map(words -> "set " + words)
                  .toList();
          case 9 ->
              List.of(
                  "accept "
                      + pick(
                          Stream.concat(
                                  snapshot.report().findings().stream().map(Finding::rule),
                                  Stream.of("unplaced-nodes"))
                              .toList(),
                          random)
                      + " --reason meant --all");
          case 10 -> List.of("add-device %s --like %s".formatted(fresh, device));
          case 11 ->
              List.of(
                  "add-cable %s %s".formatted(node, device),
                  "add-cable %s %s --speed 200".formatted(end.device(), device));
          case 12 -> List.of("move-cable %s --to %s".formatted(port, device));
          case 13 ->
              List.of("remove-cable " + port, "remove-cable " + end.device() + " --all --force");
          default -> List.of("remove " + anything, "remove " + anything + " --force");
        };
    return List.of(pick(choices, random).split(" "));
  }

  private static String pick(List<String> all, Random random) {
    return all.isEmpty() ? "none" : all.get(random.nextInt(all.size()));
  }
}
