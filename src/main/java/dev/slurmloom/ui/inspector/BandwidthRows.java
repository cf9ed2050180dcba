package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.cabling.HostGroup;
import dev.slurmloom.analysis.cabling.MaximumFlow;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;

/**
 * The bandwidth between two selections: one that was kept and the present one, or the halves of a
 * selection of just two things.
 */
record BandwidthRows(InspectorSheet sheet) {
  static void register(Session session, Actions actions) {
    ViewState view = session.view();
    ObjectProperty<Set<String>> from = view.measuredFromProperty();
    actions
        .add(
            "measure-from",
            MenuSection.TOOLS_WHAT_IF,
            "Bandwidth from here to…",
            () -> {
              from.set(
                  view.selection().deviceReach(session.fabric(), session.snapshot().cluster()));
              session.say("Now select the other side.");
            })
        .key("B")
        .hint("Keeps this selection, and shows the most that the cables can carry to the next.")
        .enabledWhen(
            Bindings.createBooleanBinding(
                () ->
                    !view.selection().isEmpty()
                        && !session.snapshot().cluster().cabling().cables().isEmpty(),
                view.selectionProperty(),
                session.snapshotProperty()));
    actions
        .add(
            "stop-measuring",
            MenuSection.TOOLS_WHAT_IF,
            "Stop showing the bandwidth",
            () -> from.set(Set.of()))
        .key("Shift+B")
        .enabledWhen(from.map(devices -> !devices.isEmpty()));
  }

  List<SheetRow> rows() {
    if (sheet.cabling.cables().isEmpty()) {
      return List.of();
    }
    Set<String> kept = sheet.subject.measuredFrom();
    List<Set<String>> sides = kept.isEmpty() ? halves() : List.of(kept, reach(sheet.selection));
    if (sides.size() != 2) {
      return List.of();
    }
    Set<String> from = sides.getFirst();
    Set<String> to = new HashSet<>(sides.getLast());
    to.removeAll(from);
    if (to.isEmpty() && kept.isEmpty()) {
      return List.of();
    }
    List<SheetRow> rows = new ArrayList<>();
    rows.add(
        new SheetRow.Text(
            "Bandwidth from "
                + NewNames.brief(from)
                + (to.isEmpty() ? ": select the other side." : " to " + NewNames.brief(to) + ":")));
    if (!to.isEmpty()) {
      List<Network> shared =
          sheet.cabling.networks().stream()
              .filter(
                  network ->
                      from.stream().anyMatch(network::has) && to.stream().anyMatch(network::has))
              .toList();
      shared.forEach(
          network ->
              rows.add(
                  new SheetRow.Fact(
                      network.name(), "at most " + MaximumFlow.between(network, from, to))));
      rows.add(
          new SheetRow.Note(
              shared.isEmpty()
                  ? "They share no network."
                  : "An upper bound, each way: real routing gets less."));
    }
    if (!kept.isEmpty()) {
      rows.add(new SheetRow.Commands(List.of("stop-measuring")));
    }
    rows.add(new SheetRow.Rule());
    return rows;
  }

  private Set<String> reach(Selection selection) {
    return selection.deviceReach(sheet.fabric, sheet.cluster);
  }

  /** Each thing selected, or else the selected hosts of each group that has the same switches. */
  private List<Set<String>> halves() {
    Selection all = sheet.selection;
    List<Selection> things =
        Stream.of(
                all.units().stream().map(name -> Selection.ofUnits(List.of(name))),
                all.partitions().stream().map(name -> Selection.ofPartitions(List.of(name))),
                all.islands().stream().map(name -> Selection.ofIslands(List.of(name))),
                all.devicesAndNodes().stream()
                    .map(name -> Selection.ofDevices(List.of(name), sheet.cluster)))
            .flatMap(each -> each.limit(3))
            .toList();
    if (things.size() <= 2) {
      return things.stream().map(this::reach).toList();
    }
    Set<String> hosts = reach(all);
    List<Set<String>> groups =
        sheet.cabling.network(sheet.subject.network()).stream()
            .flatMap(network -> HostGroup.of(network).stream())
            .map(
                group -> group.hosts().stream().filter(hosts::contains).collect(Collectors.toSet()))
            .filter(group -> !group.isEmpty())
            .toList();
    return groups.stream().mapToInt(Set::size).sum() == hosts.size() ? groups : List.of();
  }
}
