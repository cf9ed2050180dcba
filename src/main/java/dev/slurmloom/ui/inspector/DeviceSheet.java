package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.cabling.DevicePorts;
import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableVerdict;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.FabricTable;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.state.Selection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Real switches and hosts: what they are, where they stand, their ports and their failure. */
final class DeviceSheet {
  private final InspectorSheet sheet;
  private final Racks racks;
  private final List<Device> devices;
  private final List<String> names;

  DeviceSheet(InspectorSheet sheet) {
    this.sheet = sheet;
    racks = sheet.cluster.racks();
    devices =
        Hostlist.sort(sheet.selection.devicesAndNodes()).stream()
            .flatMap(name -> racks.device(name).stream())
            .toList();
    names = devices.stream().map(Device::name).toList();
  }

  void write() {
    Set<String> switches =
        devices.stream().filter(Device::isSwitch).map(Device::name).collect(Collectors.toSet());
    if (devices.size() == 1) {
      one(devices.getFirst());
    } else {
      sheet.add(
          new SheetRow.Title(
              wholeRack().map(rack -> "Rack " + rack.name()).orElse(NewNames.brief(names)),
              count(switches.size()),
              null));
    }
    if (sheet.selection.nodes().isEmpty()) {
      sheet.add(
          MixedValueField.field(
              "model",
              "Model",
              devices.stream().map(Device::model),
              "not known",
              typed -> TypedEdits.setModel(names, typed)));
    }
    if (switches.size() == devices.size()) {
      sheet.add(
          MixedValueField.field(
              "ports",
              "Ports",
              devices.stream().map(device -> CableCells.written(device.ports())),
              "not known",
              typed -> TypedEdits.setPortCount(names, typed)));
    }
    place();
    ports();
    Set<String> selected = Set.copyOf(names);
    sheet.problems(target -> target.devices().stream().anyMatch(selected::contains));
    if (!switches.isEmpty()) {
      sheet.ifItFails(selected, List.of());
    }
    sheet.commands("measure-from");
  }

  /** The part of the nodes' sheet that is about racks and cables. */
  void ofNodes() {
    if (!devices.isEmpty()) {
      sheet.add(
          new SheetRow.Heading(wholeRack().map(rack -> "Rack " + rack.name()).orElse("Rack")));
      place();
      ports();
      sheet.commands("measure-from");
    }
  }

  private String count(int switches) {
    int hosts = devices.size() - switches;
    return switches == 0
        ? Words.count(hosts, "host")
        : Words.count(switches, "switch")
            + (hosts == 0 ? "" : " and " + Words.count(hosts, "host"));
  }

  private Optional<Rack> wholeRack() {
    return racks
        .rack(devices.getFirst().rack())
        .filter(
            rack ->
                devices.size() > 1
                    && rack.devices().size() == devices.size()
                    && devices.containsAll(rack.devices()));
  }

  private void one(Device device) {
    int cables = sheet.cabling.cablesOf(device.name()).size();
    String use =
        device.isSwitch() && device.ports() > 0
            ? sheet.cabling.frontPortsInUse(device.name()).size()
                + " of "
                + Words.count(device.ports(), "port")
                + " used"
            : Words.count(cables, "cable");
    sheet.add(
        new SheetRow.Title(
            device.name(),
            role(device) + " · " + use,
            FabricTable.row(sheet.design, FileRole.DEVICES, device.line()).orElse(null)));
    sheet.add(
        new SheetRow.Field(
                "name",
                "Name",
                device.name(),
                typed -> CableEdits.renameDevices(names, List.of(typed)))
            .andThen(
                (view, typed) -> {
                  if (view.selection().isEmpty()) {
                    view.select(Selection.ofDevices(List.of(typed), sheet.cluster));
                  }
                }));
  }

  private Optional<Network> networkOf(Device device) {
    return sheet.cabling.networks().stream()
        .filter(network -> network.has(device.name()))
        .findFirst();
  }

  private String role(Device device) {
    if (!device.isSwitch()) {
      return "Host, not a Slurm node";
    }
    return networkOf(device)
        .map(
            network -> {
              int rail = Rails.of(network).numberOf(device.name());
              return Words.capitalised(network.tiers().noun(network.tiers().of(device.name())))
                  + " of "
                  + (rail > 0 ? "rail " + rail : network.name());
            })
        .orElse("Switch");
  }

  private void place() {
    Optional<Rack> whole = wholeRack();
    if (whole.isPresent()) {
      Rack rack = whole.get();
      sheet.add(
          new SheetRow.Field(
              "rack",
              "Rack",
              rack.name(),
              typed -> RackEdits.change(rack.name(), typed, rack.height())));
      sheet.add(
          new SheetRow.Field(
              "rack-height",
              "Units",
              String.valueOf(rack.height()),
              typed -> RackEdits.change(rack.name(), rack.name(), TypedEdits.count(typed))));
      sheet.add(new SheetRow.Fact("Free", Words.count(rack.freeUnits(), "unit")));
      sheet.commands("rack-like-this");
      return;
    }
    sheet.add(
        MixedValueField.field(
                "place",
                "Rack, unit",
                devices.stream().map(Device::place),
                "such as B01, 12",
                typed -> RackEdits.place(names, typed))
            .inWindow((session, _) -> EffectNotice.ofPlacing(session, sheet.cluster)));
    sheet.add(
        MixedValueField.field(
            "height",
            "Height in units",
            devices.stream().map(device -> CableCells.written(device.height())),
            "1",
            typed -> RackEdits.setHeight(names, TypedEdits.count(typed))));
    if (devices.size() > 1) {
      List<Rack> holding = racks.holding(names);
      if (!holding.isEmpty()) {
        sheet.add(
            new SheetRow.Fact("Racks", Words.hosts(holding.stream().map(Rack::name).toList())));
      }
      sheet.commands("fill-racks");
    }
  }

  private void ports() {
    Device device = devices.getFirst();
    DevicePorts ports = devices.size() == 1 ? DevicePorts.of(sheet.cabling, device) : null;
    if (ports == null || ports.ports().isEmpty()) {
      return;
    }
    Map<Cable, String> verdicts = new HashMap<>();
    List<CableVerdict> own =
        sheet.verdicts.stream().filter(verdict -> verdict.cable().touches(device.name())).toList();
    own.forEach(verdict -> verdicts.put(verdict.cable(), verdict.textAt(device.name())));
    sheet.add(new SheetRow.Heading(device.isSwitch() ? "Ports" : "Adapters"));
    sheet.add(new SheetRow.Ports(ports, verdicts, device.isSwitch()));
    own.stream()
        .filter(verdict -> !verdict.planned())
        .limit(4)
        .forEach(
            verdict -> sheet.add(new SheetRow.Text(verdict.cable() + ": " + verdict.text() + ".")));
    networkOf(device)
        .filter(_ -> device.isSwitch())
        .ifPresent(
            network ->
                NetworkFigures.of(network)
                    .oversubscription(device.name())
                    .ifPresent(
                        ratio ->
                            sheet.add(
                                new SheetRow.Fact("Down : up", NetworkFigures.ratioLabel(ratio)))));
  }
}
