package dev.slurmloom.ui.inspector;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableVerdict;
import dev.slurmloom.network.FabricTable;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The inspector's rows for the selected cables. */
record CableSheet(InspectorSheet sheet) {
  void write() {
    List<Cable> cables = List.copyOf(sheet.selection.cables());
    Cable first = cables.getFirst();
    String networks =
        cables.stream().map(Cable::network).distinct().collect(Collectors.joining(" and "));
    if (cables.size() == 1) {
      sheet.add(
          new SheetRow.Title(
              first.a().device() + " to " + first.b().device(),
              "Cable of " + networks,
              FabricTable.row(sheet.design, FileRole.CABLES, first.line()).orElse(null)));
      end("From", first, first.a());
      end("To", first, first.b());
      sheet.add(new SheetRow.Heading("Cable"));
    } else {
      sheet.add(new SheetRow.Title(Words.count(cables.size(), "cable"), "Of " + networks, null));
      sheet.add(
          new SheetRow.Jumps("Between", List.of(jump(cables, Cable::a), jump(cables, Cable::b))));
    }
    sheet.add(
        MixedValueField.field(
            "speed",
            "Speed",
            cables.stream().map(cable -> CableCells.speedLabel(cable.gbps())),
            "such as 400G",
            typed -> TypedEdits.setSpeed(cables, typed)));
    sheet.add(
        MixedValueField.field(
            "length",
            "Length",
            cables.stream().map(cable -> CableCells.lengthLabel(cable.metres())),
            "such as 3 m",
            typed -> TypedEdits.setLength(cables, typed)));
    sheet.add(
        MixedValueField.field(
            "label",
            "Label",
            cables.stream().map(Cable::label),
            "none",
            typed -> TypedEdits.setLabel(cables, typed)));
    sheet.commands("delete");
    List<CableVerdict> verdicts =
        sheet.verdicts.stream()
            .filter(verdict -> sheet.selection.cables().contains(verdict.cable()))
            .limit(4)
            .toList();
    if (!verdicts.isEmpty()) {
      sheet.add(new SheetRow.Heading("In the last dump"));
      verdicts.forEach(
          verdict -> sheet.add(new SheetRow.Text(verdict.end() + ": " + verdict.text() + ".")));
    }
    sheet.ifItFails(Set.of(), cables);
  }

  private void end(String heading, Cable cable, CableEnd end) {
    String id = heading.toLowerCase(Locale.ROOT);
    // A cable is known by its ends, so a change of one ends the selection.
    BiConsumer<ViewState, String> reselect = (view, _) -> view.selectCableOnLine(cable.line());
    sheet.add(new SheetRow.Heading(heading));
    sheet.add(
        new SheetRow.Field(
                id + "-device",
                "Device",
                end.device(),
                typed -> TypedEdits.setDevice(cable, end, typed))
            .andThen(reselect));
    sheet.add(
        new SheetRow.Field(
                id + "-port", "Port", end.port(), typed -> TypedEdits.setPort(cable, end, typed))
            .prompting("not known")
            .andThen(reselect));
    sheet
        .cabling
        .device(end.device())
        .filter(device -> !device.rack().isEmpty())
        .ifPresent(
            device ->
                sheet.add(
                    new SheetRow.Jumps(
                        "Rack, unit",
                        List.of(
                            new SheetRow.Jump(
                                device.place(),
                                Selection.ofDevices(List.of(device.name()), sheet.cluster))))));
  }

  private SheetRow.Jump jump(List<Cable> cables, Function<Cable, CableEnd> end) {
    List<String> devices = cables.stream().map(end).map(CableEnd::device).distinct().toList();
    return new SheetRow.Jump(NewNames.brief(devices), Selection.ofDevices(devices, sheet.cluster));
  }
}
