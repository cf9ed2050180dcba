package dev.slurmloom.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.importing.AsBuilt;
import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.importing.compare.TopologyMismatch;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableDifference.Extra;
import dev.slurmloom.network.CableDifference.Missing;
import dev.slurmloom.network.CableDifference.Moved;
import dev.slurmloom.network.CableDifference.Slow;
import dev.slurmloom.network.CableDifference.Swapped;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code diff DESIGN DUMP}. Scripts depend on these names: only add to them. */
record AsBuiltJson(AsBuilt built) {
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Result(
      int schemaVersion,
      boolean agrees,
      List<String> changes,
      @Nullable List<MismatchEntry> topology,
      @Nullable CablesEntry cables) {}

  record MismatchEntry(String kind, String message, String nodes, List<String> switches) {}

  record CablesEntry(
      List<String> networks,
      int asPlanned,
      List<CableEntry> missing,
      List<CableEntry> extra,
      List<CableEntry> moved,
      List<CableEntry> slow,
      int notCompared,
      List<String> remarks) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record CableEntry(
      String network,
      EndEntry a,
      EndEntry b,
      @Nullable EndEntry from,
      @Nullable EndEntry to,
      @Nullable CableEntry swappedWith,
      @Nullable Double gbps,
      @Nullable Double foundGbps) {}

  record EndEntry(String device, String port, String rack, int unit) {}

  String write(List<String> changes) {
    List<MismatchEntry> topology =
        built
            .topology()
            .map(tree -> tree.mismatches().stream().map(AsBuiltJson::entry).toList())
            .orElse(null);
    return Json.write(
        new Result(
            1, built.agrees(), changes, topology, built.cables().map(this::entry).orElse(null)));
  }

  private static MismatchEntry entry(TopologyMismatch mismatch) {
    return new MismatchEntry(
        mismatch.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
        mismatch.message(),
        Hostlist.fold(mismatch.nodes()),
        mismatch.switches());
  }

  private CablesEntry entry(CableComparison all) {
    CablesEntry entry =
        new CablesEntry(
            all.networks(),
            all.asPlanned(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            all.notCompared().size(),
            all.remarks());
    for (CableDifference difference : all.differences()) {
      switch (difference) {
        case Missing(Cable cable) -> entry.missing.add(entry(cable, null));
        case Extra(Cable cable) -> entry.extra.add(entry(cable, null));
        case Moved moved -> entry.moved.add(movedEntry(moved, null));
        case Swapped(Moved one, Moved other) ->
            entry.moved.add(movedEntry(one, movedEntry(other, null)));
        case Slow(Cable cable, double gbps) -> entry.slow.add(entry(cable, gbps));
      }
    }
    return entry;
  }

  private CableEntry entry(Cable cable, @Nullable Double foundGbps) {
    Double gbps = cable.gbps() == 0 ? null : cable.gbps();
    return new CableEntry(
        cable.network(), entry(cable.a()), entry(cable.b()), null, null, null, gbps, foundGbps);
  }

  private CableEntry movedEntry(Moved moved, @Nullable CableEntry swappedWith) {
    CableEntry own = entry(moved.cable(), null);
    return new CableEntry(
        own.network,
        own.a,
        own.b,
        entry(moved.from()),
        entry(moved.to()),
        swappedWith,
        own.gbps,
        null);
  }

  private EndEntry entry(CableEnd end) {
    Optional<Device> device = built.plan().device(end.device());
    return new EndEntry(
        end.device(),
        end.port(),
        device.map(Device::rack).orElse(""),
        device.map(Device::unit).orElse(0));
  }
}
