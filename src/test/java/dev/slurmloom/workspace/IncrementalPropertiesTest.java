package dev.slurmloom.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.edit.AwkwardDesigns;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.RandomEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.importing.state.StateReader;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.RandomCluster;
import dev.slurmloom.text.SourceText;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** A snapshot that is worked out from an earlier one equals one that is worked out from nothing. */
class IncrementalPropertiesTest {
  private static final String[] TYPED = {
    "",
    "1",
    "\n",
    " ",
    "#",
    "\\",
    ",",
    "[",
    "]",
    "-ib",
    "\"",
    "DEFAULT",
    " State=FUTURE",
    " Feature=a",
    " NodeHostname=n3",
    " Topology=default:s2",
    ",feature{a}",
    "\nNodeName=n2\n",
    "\nInclude more.conf\n"
  };

  private static final Design LINE_PER_NODE =
      Designs.of(
          "slurm.conf",
          Designs.TREE_SETTINGS
              + "GresTypes=gpu\n"
              + IntStream.rangeClosed(1, 12)
                  .mapToObj(n -> "NodeName=n%d CPUs=4 RealMemory=8000 Gres=gpu:1\n".formatted(n))
                  .collect(Collectors.joining())
              + "PartitionName=p Nodes=n[1-12] Default=YES\n",
          "topology.conf",
          """
          SwitchName=s1 Nodes=n1,n2,n3,n4
          SwitchName=s2 Nodes=n[5-12],h1
          SwitchName=top Switches=s[1-2]
          """,
          "gres.conf",
          "NodeName=n[1-12] Name=gpu File=/dev/nvidia0\n",
          "more.conf",
          "NodeName=n13 NodeHostname=h1\n");

  @Property(seed = "1", tries = 250, shrinking = ShrinkingMode.OFF)
  void afterTypingInAnyFileAndChangesOfRelease(@ForAll long seed) {
    Random random = new Random(seed);
    Release release = anyRelease(random);
    Design first =
        switch (random.nextInt(4)) {
          case 0 -> AwkwardDesigns.next(random);
          case 1 -> RandomCluster.of(seed, release);
          default -> LINE_PER_NODE;
        };
    Snapshot snapshot = Snapshot.of(first, ReleaseChoice.given(release));
    for (int step = 0; step < 8; step++) {
      snapshot =
          switch (random.nextInt(6)) {
            case 0 -> snapshot.on(anyRelease(random));
            case 1 -> snapshot.with(first);
            default -> snapshot.with(typedIn(snapshot.design(), random));
          };
      assertEqualsFresh(snapshot);
    }
  }

  @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
  void afterTheWindowsEdits(@ForAll long seed) {
    Random random = new Random(seed);
    Snapshot snapshot =
        Snapshot.of(AwkwardDesigns.next(random), ReleaseChoice.given(Release.V26_05));
    for (int step = 0; step < 8; step++) {
      try {
        snapshot = snapshot.apply(RandomEdits.next(random, snapshot.cluster()));
      } catch (EditRefused _) {
        continue;
      }
      assertEqualsFresh(snapshot);
    }
  }

  @Example
  void aStateOfTheClusterOutlivesAnEdit() {
    Snapshot design = Snapshot.of(LINE_PER_NODE);
    SourceText file = Disk.read(Path.of("src/test/resources/states/nodes.txt"), "nodes.txt");
    StateListing state = StateReader.read(List.of(file), design.cluster(), Instant.EPOCH);

    Snapshot edited = design.withState(state).apply(SettingEdits.set("MaxJobCount", "5"));

    assertThat(edited.state()).isSameAs(state);
  }

  private static Release anyRelease(Random random) {
    return Release.checked().get(random.nextInt(Release.checked().size()));
  }

  /** Half of the time at the end of a line, where a setting would be added. */
  private static Design typedIn(Design design, Random random) {
    DesignFile file =
        List.copyOf(design.files().values()).get(random.nextInt(design.files().size()));
    String raw = file.source().raw();
    int start = random.nextInt(raw.length() + 1);
    start = random.nextBoolean() ? start : Math.max(start, raw.indexOf('\n', start));
    int end = Math.min(raw.length(), start + (random.nextInt(3) == 0 ? random.nextInt(6) : 0));
    String typed = TYPED[random.nextInt(TYPED.length)];
    return design.with(file.withRaw(raw.substring(0, start) + typed + raw.substring(end)));
  }

  private static void assertEqualsFresh(Snapshot snapshot) {
    // New texts, since a file keeps what has been worked out from it.
    Design unread = snapshot.design();
    for (DesignFile file : unread.files().values()) {
      unread =
          unread.with(
              new DesignFile(
                  new SourceText(file.path(), file.source().raw()), file.role(), file.outside()));
    }
    assertThat(facts(snapshot))
        .as(
            () ->
                snapshot.design().files().values().stream()
                    .map(file -> file.source().text())
                    .collect(Collectors.joining("----\n")))
        .containsExactlyElementsOf(facts(Snapshot.of(unread, snapshot.fallback())));
  }

  private static List<Object> facts(Snapshot snapshot) {
    Cluster cluster = snapshot.cluster();
    List<Object> facts = new ArrayList<>();
    facts.add(cluster.nodes().names(cluster.nodes().present()));
    cluster
        .nodes()
        .groups()
        .forEach(group -> facts.add(List.of(group.attributes(), group.nodes(), group.hardware())));
    cluster.gres().groups().forEach(group -> facts.add(group.nodes()));
    cluster
        .partitions()
        .forEach(
            partition ->
                facts.add(
                    List.of(
                        partition.line(),
                        partition.nodes(),
                        snapshot.analysis().jobSizes(partition).toString())));
    facts.add(List.of(cluster.topologies().inForce(), cluster.topologies().flaws()));
    for (Fabric fabric : snapshot.analysis().fabrics()) {
      facts.add(List.of(fabric.islands(), fabric.unplaced()));
      for (TopologyUnit unit : fabric.topology().units()) {
        facts.add(
            List.of(
                unit.name(),
                unit.span(),
                unit.children(),
                unit.unknownNodes(),
                fabric.under(unit.name())));
      }
    }
    for (Finding finding : snapshot.report().findings()) {
      facts.add(
          Arrays.asList(
              finding.severity(),
              finding.message(),
              finding.consequence(),
              finding.span(),
              finding.target(),
              finding.fixes().stream().map(Fix::label).toList()));
    }
    return facts;
  }
}
