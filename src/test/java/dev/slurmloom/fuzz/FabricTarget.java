package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.cabling.NamedParts;
import dev.slurmloom.export.cables.CableFile;
import dev.slurmloom.importing.AsBuilt;
import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.report.AsBuiltReport;
import dev.slurmloom.report.FabricReport;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Set;

/**
 * A design with any cables.csv and devices.csv keeps the promises of {@link DesignTarget}. Any dump
 * or list after it is compared with it, and takes no cable away when it is imported.
 */
final class FabricTarget implements Target {
  @Override
  public List<String> seeds() {
    return Target.seedsIn("fabrics.txt");
  }

  @Override
  public void check(String raw) {
    String[] parts = raw.split(Packed.MARK + "input\n", 2);
    Snapshot design = Packed.open(parts[0]);
    Cabling cabling = design.cluster().cabling();
    if (!DesignTarget.check(design) || cabling.cables().isEmpty()) {
      return;
    }
    cabling.requireWhole();
    NamedParts down = new NamedParts(Set.of(cabling.cables().getLast().b().device()), Set.of());
    assertThat(new FabricReport(design.analysis(), cabling.networks(), down).text()).isNotBlank();
    if (parts.length > 1) {
      ForeignFile.of(new SourceText("input", parts[1]))
          .ifPresent(file -> compareAndImport(design, List.of(file)));
    }
    for (CableFile format : CableFile.values()) {
      assertThat(format.of(cabling, cabling.networks())).isNotEmpty();
    }
  }

  private static void compareAndImport(Snapshot design, List<ForeignFile> files) {
    Import adding = new Import(files, ImportOptions.NONE, CableChoice.ADD);
    assertThat(new AsBuiltReport(AsBuilt.of(design.cluster(), adding)).text()).isNotBlank();
    Cabling added = design.apply(adding.edit()).cluster().cabling();
    assertThat(added.faults()).isEmpty();
    assertThat(added.cables().stream().map(Cable::toString))
        .containsAll(design.cluster().cabling().cables().stream().map(Cable::toString).toList());
    Import replacing =
        new Import(files, ImportOptions.NONE, new CableChoice("", true, CableChoice.Aim.CABLES));
    assertThat(design.apply(replacing.edit()).cluster().cabling().faults()).isEmpty();
  }
}
