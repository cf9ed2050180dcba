package dev.slurmloom.conformance;

import static dev.slurmloom.generate.GeneratorParameter.NODES;
import static dev.slurmloom.generate.GeneratorParameter.PORTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.importing.AsBuilt;
import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.importing.compare.Dumps;
import dev.slurmloom.importing.compare.Miswiring;
import dev.slurmloom.network.CableDifference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated fabrics come up under the real OpenSM, and the real ibnetdiscover finds them again. */
@Tag("conformance")
class FabricConformanceTest {
  private static final Path TOOL = Path.of("src/test/slurm/with-fabric").toAbsolutePath();

  @TempDir Path work;

  @ParameterizedTest
  @CsvSource({
    "FLAT,32,,minhop",
    "FAT_TREE,160,40,ftree",
    "FAT_TREE,128,8,ftree",
    "RAIL_OPTIMISED,64,64,ftree",
    "RAIL_OPTIMISED,32,16,ftree",
    "DRAGONFLY,,,minhop",
    "NVLINK,,,ftree"
  })
  void eachKindComesUpAndComparesAsEqual(
      GeneratedKind kind, @Nullable String nodes, @Nullable String ports, String routing)
      throws IOException, InterruptedException {
    Map<GeneratorParameter, String> given = kind.defaults();
    given.computeIfPresent(NODES, (_, _) -> nodes);
    given.computeIfPresent(PORTS, (_, _) -> ports);
    Cluster cluster = Dumps.generated(kind, given);
    String net = Dumps.net(cluster);

    for (String described : List.of(net, Dumps.withFactorySwitches(net))) {
      AsBuilt built =
          AsBuilt.of(cluster, Dumps.asImport(discovered(described, routing, "ibnetdiscover")));
      CableComparison cables = built.cables().orElseThrow();

      // The simulator's links run at 10G, so each cable that is in its place is also slow.
      assertThat(cables.differences())
          .hasSameSizeAs(cluster.cabling().cables())
          .allMatch(each -> each instanceof CableDifference.Slow slow && slow.gbps() == 10);
      assertThat(built.agrees()).as("%s", built.topology()).isTrue();
    }
  }

  static IntStream seeds() {
    int first = Integer.getInteger("fabric.seed", 1);
    return IntStream.range(first, first + Integer.getInteger("fabric.count", 4));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void randomMiswiringsAreFoundAndNothingElse(int seed) throws IOException, InterruptedException {
    Cluster cluster = Dumps.generated(GeneratedKind.RAIL_OPTIMISED, Map.of(NODES, "40"));
    Miswiring wrong = new Miswiring(cluster.cabling(), seed, 8);
    String net = Dumps.net(wrong.built());

    String dump =
        discovered(
            seed % 2 == 0 ? net : Dumps.withFactorySwitches(net),
            "minhop",
            seed % 4 > 1 ? "iblinkinfo" : "ibnetdiscover");

    assertThat(Dumps.compare(cluster, dump).differences())
        .filteredOn(each -> !(each instanceof CableDifference.Slow))
        .map(Miswiring::told)
        .containsExactlyInAnyOrderElementsOf(wrong.expected());
  }

  /** Fails if the engine does not take the fabric, and OpenSM falls back on another. */
  private String discovered(String net, String routing, String program)
      throws IOException, InterruptedException {
    RealSlurm.assumeAvailable();
    assumeTrue(
        Files.exists(Path.of("/usr/bin/ibsim")), "needs ibsim-utils, opensm and infiniband-diags");
    Path output = work.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(
                TOOL.toString(),
                Files.writeString(work.resolve("fabric.net"), net).toString(),
                "sh",
                "-c",
                "grep -q \"$ROUTING tables configured on all switches\" \"$OPENSM_LOG\" && "
                    + program)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().put("ROUTING", routing);
    assertThat(builder.start().waitFor())
        .as("routed by %s: %s", routing, Files.readString(output))
        .isZero();
    return Files.readString(output);
  }
}
