package dev.slurmloom.importing.listing;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code scontrol show topology}, which looks like a topology.conf but is not a valid one.
 */
public final class ShownTopology {
  private static final Pattern TELLTALE =
      Pattern.compile(
          "SwitchName=\\S+ Level=\\d|BlockName=\\S+ BlockIndex=\\d|RingName=\\S+"
              + " .*RingSize=\\d|TorusName=\\S+ Dims=\\d");

  private static final Pattern STRAY =
      Pattern.compile(
          "(?!#|AggregatedBlock=|(Switch|Block|Ring|Torus)Name=).*\\b(Nodes|Switches|BlockSize)=");

  private final List<PlanUnit> units = new ArrayList<>();
  private final SortedSet<Integer> blockSizes = new TreeSet<>();
  private final ListingLimits limits = new ListingLimits();
  private @Nullable TopologyKind kind;

  private ShownTopology() {}

  /** A topology.conf with one such line pasted in is a broken topology.conf, and not this. */
  public static boolean isOne(SourceText source) {
    List<String> records =
        OutputLines.opening(source)
            .filter(
                line ->
                    line.matches("(Switch|Block|Ring|Torus)Name=.*")
                        && !line.contains("PlacementDims="))
            .toList();
    return !records.isEmpty()
        && records.stream().allMatch(line -> TELLTALE.matcher(line).lookingAt());
  }

  public static TopologyPlan read(SourceText source) {
    ShownTopology reader = new ShownTopology();
    OutputLines.forEach(source, reader::readLine);
    return new TopologyPlan(
        Objects.requireNonNullElse(reader.kind, TopologyKind.TREE),
        reader.units,
        List.copyOf(reader.blockSizes));
  }

  private void readLine(OutputLines.Line line) {
    if (STRAY.matcher(line.text()).lookingAt()) {
      throw line.unreadable("a whole record on each line, neither wrapped nor with text before it");
    }
    PrintedFields fields = new PrintedFields(line);
    if (line.text().startsWith("TorusName=")) {
      throw new InputException(
          line.span(),
          "this listing leaves out part of a torus; import the output of scontrol show topoconf");
    }
    fields
        .number("BlockSize")
        .filter(size -> size > 0)
        .ifPresent(size -> blockSizes.add(Math.clamp(size, 1, Integer.MAX_VALUE)));
    for (TopologyKind each : TopologyKind.inConf()) {
      if (line.text().startsWith(each.recordKey() + "=")) {
        if (kind != null && kind != each) {
          throw line.unreadable("one topology, of " + kind.recordKey() + " lines");
        }
        kind = each;
        limits.addUnit(line.span());
        String name = fields.name(each.recordKey());
        List<String> children = fields.names("Switches");
        units.add(
            children.isEmpty()
                ? PlanUnit.leaf(name, limits.addNames(fields.names("Nodes"), line.span()))
                : PlanUnit.parent(name, children));
        limits.addLinks(children.size(), line.span());
      }
    }
  }
}
