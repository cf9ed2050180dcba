package dev.slurmloom.ui.inspector;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.BlockEdits;
import dev.slurmloom.edit.topology.TorusEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What blocks and toruses have beyond their nodes: sizes, order, dimensions, and the jobs that fit.
 */
record BlockAndTorusRows(InspectorSheet sheet) {
  private static final Pattern DIMS =
      Pattern.compile("(\\d{1,4}) ?[xX×] ?(\\d{1,4}) ?[xX×] ?(\\d{1,4})");

  void ofTopology() {
    if (sheet.topology instanceof Blocks blocks) {
      blockSizes(blocks);
    }
    if (sheet.topology instanceof Blocks || sheet.topology instanceof Toruses) {
      sheet.jobSizes(sheet.analysis.allowedBy(sheet.topology, sheet.cluster.nodes().present()));
    }
  }

  void ofUnit(TopologyUnit unit) {
    if (sheet.topology instanceof Blocks blocks) {
      order(blocks, unit);
      ofTopology();
    } else if (sheet.topology instanceof Toruses && !unit.draft()) {
      sheet.jobSizes(sheet.analysis.allowedBy(sheet.topology, sheet.fabric.under(unit.name())));
    }
  }

  void torusFields(Toruses toruses, TopologyUnit torus) {
    TorusShape shape = toruses.shape(torus.name());
    String topology = toruses.name();
    if (shape.regions().isEmpty()) {
      NodeList listed = torus.listed();
      sheet.add(
          new SheetRow.Field(
                  "dims",
                  "Dimensions",
                  torus.draft() ? "" : shape.dims().toString(),
                  typed -> TorusEdits.resize(topology, torus.name(), dims(typed)))
              .prompting("such as 4x4x2"));
      sheet.add(
          new SheetRow.Field(
                  "nodes",
                  "Nodes",
                  listed == null ? "" : Hostlist.foldInOrder(listed.names()),
                  typed -> {
                    List<String> nodes = NewNames.expand(typed);
                    return TorusEdits.setShape(
                        topology,
                        torus.name(),
                        torus.draft() ? new TorusPoint(nodes.size(), 1, 1) : shape.dims(),
                        nodes);
                  })
              .prompting("x varies fastest"));
    } else {
      sheet.add(
          new SheetRow.Fact(
              "Dimensions", shape.dims() + " in " + Words.count(shape.regions().size(), "region")));
    }
    if (!torus.draft()) {
      String placements =
          shape.placements().stream()
              .map(placement -> placement.dims().toString())
              .collect(Collectors.joining(", "));
      sheet.add(
          new SheetRow.Field(
                  "placements",
                  "Placements",
                  placements,
                  typed ->
                      TorusEdits.setPlacements(
                          topology,
                          torus.name(),
                          items(typed).map(BlockAndTorusRows::dims).toList()))
              .prompting("2x2x1, 2x2x2"));
    }
  }

  private void order(Blocks blocks, TopologyUnit block) {
    List<TopologyUnit> written =
        blocks.units().stream().filter(unit -> unit.declaration() != null).toList();
    int place = written.indexOf(block);
    List<Edit> moves = new ArrayList<>();
    if (place > 0) {
      moves.add(BlockEdits.move(blocks.name(), block.name(), -1).named("Move earlier"));
    }
    if (place >= 0 && place < written.size() - 1) {
      moves.add(BlockEdits.move(blocks.name(), block.name(), 1).named("Move later"));
    }
    if (!moves.isEmpty()) {
      sheet.add(new SheetRow.Fact("Place", (place + 1) + " of " + written.size()));
      sheet.add(new SheetRow.Edits(moves));
    }
    sheet.add(new SheetRow.Heading("All blocks"));
  }

  private void blockSizes(Blocks blocks) {
    sheet.add(
        new SheetRow.Field(
                "sizes",
                "Block sizes",
                blocks.sizes().stream().map(Blocks.Size::text).collect(Collectors.joining(",")),
                typed ->
                    BlockEdits.setSizes(
                        blocks.name(), items(typed).map(BlockAndTorusRows::size).toList()))
            .prompting(
                blocks.baseSize() > 0 ? blocks.baseSize() + " by default" : "such as 18,36"));
  }

  private static Stream<String> items(String typed) {
    return Arrays.stream(typed.split(",")).map(String::strip).filter(item -> !item.isEmpty());
  }

  private static int size(String typed) {
    if (!typed.matches("\\d{1,9}")) {
      throw new EditRefused(
          "\"" + Words.brief(typed) + "\" is no number; give sizes such as 18,36.");
    }
    return Integer.parseInt(typed);
  }

  private static TorusPoint dims(String typed) {
    Matcher sides = DIMS.matcher(typed);
    if (!sides.matches()) {
      throw new EditRefused("Give three sides, such as 4x4x2, not \"" + Words.brief(typed) + "\".");
    }
    return new TorusPoint(
        Integer.parseInt(sides.group(1)),
        Integer.parseInt(sides.group(2)),
        Integer.parseInt(sides.group(3)));
  }
}
