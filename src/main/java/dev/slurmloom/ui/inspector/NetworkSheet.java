package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.analysis.cabling.SinglePoints;
import dev.slurmloom.analysis.islands.FabricKinds;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** With nothing selected in the Cabling or the Racks view: how the network is built. */
record NetworkSheet(InspectorSheet sheet, Network network) {
  private static final int MOST_POINTS = 4;

  void write() {
    NetworkFigures figures = NetworkFigures.of(network);
    sheet.add(
        new SheetRow.Title(
            network.name(), "Network of " + Words.count(network.hosts().size(), "host"), null));
    sheet.add(
        new SheetRow.Field(
                "kind",
                "Kind",
                network.kind(),
                typed -> CableEdits.setNetworkKind(network.name(), typed))
            .prompting("not stated")
            .suggesting(FabricKinds.known()));
    if (network.cables().isEmpty()) {
      sheet.add(new SheetRow.Note("It has no cables yet."));
      return;
    }
    int rails = Rails.of(network).names().size();
    if (rails > 0) {
      sheet.add(new SheetRow.Fact("Rails", rails + ": " + Words.hosts(Rails.of(network).names())));
    }
    sheet.add(
        new SheetRow.Fact(
            "Free ports",
            figures.freePorts().stream()
                .mapToObj(Words::number)
                .findFirst()
                .orElse("not known for every switch")));
    if (figures.longestPath() > 0) {
      sheet.add(
          new SheetRow.Fact(
              "Longest path", Words.count(figures.longestPath(), "cable") + " between hosts"));
    }
    sheet.add(new SheetRow.Heading("Tiers"));
    figures.tiers().reversed().forEach(this::tier);
    singlePoints();
    if (sheet.subject.view() == DesignView.RACKS) {
      racks();
    }
  }

  private void tier(NetworkFigures.Tier tier) {
    String words =
        Words.count(tier.cablesDown(), "cable")
            + " below"
            + (tier.cablesAcross() == 0 ? "" : ", " + Words.number(tier.cablesAcross()) + " across")
            + tier.oversubscription().stream()
                .mapToObj(ratio -> ", " + NetworkFigures.ratioLabel(ratio))
                .collect(Collectors.joining());
    sheet.add(
        new SheetRow.Linked(
            new SheetRow.Jump(
                Words.count(tier.switches(), network.tiers().noun(tier.tier())),
                Selection.ofDevices(network.tiers().switches(tier.tier()), sheet.cluster)),
            words));
  }

  private void singlePoints() {
    SinglePoints points = SinglePoints.of(network);
    sheet.add(new SheetRow.Heading("Single points of failure"));
    points.switches().stream()
        .limit(MOST_POINTS)
        .forEach(
            point ->
                point(
                    point.part(),
                    Selection.ofDevices(List.of(point.part()), sheet.cluster),
                    point));
    more(points.switches(), "switch", parts -> Selection.ofDevices(parts, sheet.cluster));
    points.cables().stream()
        .limit(MOST_POINTS)
        .forEach(
            point ->
                point(
                    point.part().a().toString(), Selection.ofCables(List.of(point.part())), point));
    more(points.cables(), "cable", Selection::ofCables);
    List<String> single = points.hostsOnOneCable();
    if (!single.isEmpty()) {
      sheet.add(
          new SheetRow.Linked(
              new SheetRow.Jump(
                  Words.count(single.size(), "host"), Selection.ofDevices(single, sheet.cluster)),
              "on one cable"));
    } else if (points.switches().isEmpty() && points.cables().isEmpty()) {
      sheet.add(new SheetRow.Text("None: no one switch or cable cuts a host off."));
    }
  }

  private void point(String name, Selection selection, SinglePoints.Point<?> point) {
    sheet.add(
        new SheetRow.Linked(
            new SheetRow.Jump(name, selection),
            "cuts off " + Words.count(point.cutOff().size(), "host")));
  }

  private <T> void more(
      List<SinglePoints.Point<T>> points, String noun, Function<List<T>, Selection> select) {
    List<T> rest = points.stream().skip(MOST_POINTS).map(SinglePoints.Point::part).toList();
    if (!rest.isEmpty()) {
      sheet.add(
          new SheetRow.Linked(
              new SheetRow.Jump(Words.count(rest.size(), "more " + noun), select.apply(rest)),
              "up to " + Words.count(points.get(MOST_POINTS).cutOff().size(), "host") + " each"));
    }
  }

  private void racks() {
    Racks racks = sheet.cluster.racks();
    List<String> loose = racks.inNoRack().stream().map(Device::name).toList();
    sheet.add(new SheetRow.Heading("Racks"));
    sheet.add(
        new SheetRow.Fact(
            Words.count(racks.all().size(), "rack"),
            Words.count(racks.all().stream().mapToInt(Rack::freeUnits).sum(), "unit") + " free"));
    if (!loose.isEmpty()) {
      sheet.add(
          new SheetRow.Linked(
              new SheetRow.Jump(
                  Words.count(loose.size(), "device"), Selection.ofDevices(loose, sheet.cluster)),
              "in no rack"));
    }
    sheet.commands("rack-like-this", "fill-racks");
  }
}
