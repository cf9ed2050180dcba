package dev.slurmloom.ui.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.export.cables.CableFile;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.ui.parts.OutputFile;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** Saves the cables for those who buy and lay them. */
record CableFileActions(Session session, Actions actions) {
  void register() {
    ObservableValue<Boolean> hasCables =
        session
            .snapshotProperty()
            .map(snapshot -> !snapshot.cluster().cabling().cables().isEmpty());
    actions
        .add(
            "save-cables",
            MenuSection.FILE_EXPORT,
            "Save cable list…",
            () -> save("cable list", "-cables.xlsx", false))
        .hint(
            "Every cable with its racks and units, as .csv or .xlsx, or for other tools as .dot or"
                + " .net.\n"
                + "The workbook also has the bill of materials and the racks.")
        .enabledWhen(hasCables);
    actions
        .add(
            "save-materials",
            MenuSection.FILE_EXPORT,
            "Save bill of materials…",
            () -> save("bill of materials", "-materials.csv", true))
        .hint("Switches by model, and cables by speed and length.")
        .enabledWhen(hasCables);
  }

  private void save(String what, String ending, boolean materials) {
    Cluster cluster = session.snapshot().cluster();
    Cabling cabling = cluster.cabling();
    List<Network> shown = cabling.network(session.view().network()).stream().toList();
    OutputFile.save(
        session,
        "Save " + what,
        (cluster.name().isEmpty() ? "fabric" : cluster.name()) + ending,
        file -> contents(file, materials, cabling, shown),
        "");
  }

  /** The name's ending gives the format. A .net file holds only the network that is shown. */
  private static byte[] contents(
      Path file, boolean materials, Cabling cabling, List<Network> shown) {
    CableFile format =
        CableFile.named(String.valueOf(file.getFileName()))
            .filter(named -> !materials || named == CableFile.CSV || named == CableFile.XLSX)
            .orElseThrow(
                () ->
                    new InputException(
                        "Nothing was saved. End the name of "
                            + file.getFileName()
                            + " with .csv or .xlsx."));
    return materials && format == CableFile.CSV
        ? CableFile.materialsCsv(cabling, cabling.networks())
        : format.of(cabling, format == CableFile.NET ? shown : cabling.networks());
  }
}
