package dev.slurmloom.benchmark;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.generate.FabricGenerator;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Network;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Times cable edits on 2,048 nodes with 8 rails, each until its findings are there. */
public final class CableEditBenchmark {
  private static final int WARM_UP = 3;
  private static final int ROUNDS = 15;

  private CableEditBenchmark() {}

  public static void main(String[] args) {
    Snapshot start =
        Snapshot.of(
            new FabricGenerator(
                    GeneratedKind.RAIL_OPTIMISED, Map.of(GeneratorParameter.NODES, "2048"))
                .newDesign("bench", "head", Release.newest()));
    Network network = start.cluster().cabling().networks().getFirst();
    IntFunction<String> host = round -> network.hosts().get(100 * round);
    IntFunction<String> leaf = round -> network.tiers().switches(1).get(20 * round);
    IntFunction<Cable> uplink = round -> network.tiers().uplinks(leaf.apply(round)).getFirst();
    Map<String, IntFunction<Edit>> edits = new LinkedHashMap<>();
    edits.put("Remove an uplink", round -> CableEdits.remove(List.of(uplink.apply(round))));
    edits.put(
        "Change a speed",
        round -> CableEdits.replace(List.of(uplink.apply(round)), cable -> cable.withGbps(200)));
    edits.put(
        "Lay a cable",
        round ->
            CableEdits.lay(
                "",
                new CableEnd(host.apply(round), ""),
                new CableEnd(host.apply(round + 1), ""),
                0));
    edits.put(
        "Remove a node's cables, which rewrites the topology",
        round -> CableEdits.remove(network.cablesOf(host.apply(round))));
    System.out.printf(
        "| On %,d cables | Median | 90th percentile |%n|---|---|---|%n", network.cables().size());
    edits.forEach(
        (name, edit) -> {
          Samples clock = new Samples();
          Snapshot now = start;
          for (int round = 0; round < WARM_UP + ROUNDS; round++) {
            Edit next = edit.apply(round);
            long began = System.nanoTime();
            now = now.apply(next);
            if (round >= WARM_UP) {
              clock.add(System.nanoTime() - began);
            }
          }
          System.out.printf(
              "| %s | %.0f ms | %.0f ms |%n", name, clock.percentile(50), clock.percentile(90));
        });
  }
}
