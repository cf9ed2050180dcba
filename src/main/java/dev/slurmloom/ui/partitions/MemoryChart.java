package dev.slurmloom.ui.partitions;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.memory.MemoryAdvice;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * A bar of memory per CPU for each node family, with the default as a line across them. The memory
 * that jobs with the default get is solid, and the rest is pale. Where the default is more than a
 * type has, the shortfall is red.
 */
final class MemoryChart extends Region {
  private static final double HEADER = 20;
  private static final double LOWEST_ROW = 32;
  private static final double HIGHEST_ROW = 56;
  private static final double GAP = 10;

  private record Bar(
      MemoryPlan.Type type, VBox name, Region whole, Region used, Region lacking, VBox figures) {}

  private final List<Bar> bars = new ArrayList<>();
  private final Label title = Labels.heading("Memory per CPU");
  private final Region line = part("default-line");
  private final Label lineLabel = Labels.styled("", "default-label");
  private long perCpu;

  MemoryChart() {
    getStyleClass().add("memory-chart");
    setId("memory-chart");
    setAccessibleText("Memory per CPU of each node family");
    setMinWidth(0);
    setPrefWidth(0);
  }

  private static Region part(String style) {
    Region part = new Region();
    part.getStyleClass().add(style);
    return part;
  }

  void show(MemoryAdvice advice) {
    MemoryPlan plan = advice.plan();
    perCpu = plan.tracksMemory() && plan.amount().perCpu() ? plan.amount().mebibytes() : 0;
    lineLabel.setText(
        perCpu > 0
            ? "default " + Words.number(perCpu) + " MiB"
            : plan.tracksMemory() ? "default: " + plan.amount().label() : "");
    line.setVisible(perCpu > 0 && !plan.types().isEmpty());
    bars.clear();
    getChildren().setAll(title);
    plan.families().stream()
        .sorted(Comparator.comparingLong(family -> family.poorest().capacity().memoryPerCpu()))
        .forEach(
            family -> {
              Bar bar = bar(advice, family);
              bars.add(bar);
              getChildren().addAll(bar.name, bar.whole, bar.used, bar.lacking, bar.figures);
            });
    getChildren().addAll(line, lineLabel);
    setMinHeight(HEADER + bars.size() * LOWEST_ROW);
  }

  private static Bar bar(MemoryAdvice advice, MemoryPlan.Family family) {
    MemoryPlan.Type type = family.poorest();
    boolean tracked = advice.plan().tracksMemory();
    Region used = part("used");
    used.setVisible(tracked);
    return new Bar(
        type,
        lines(
            new Label(family.family().label()),
            Labels.muted(Words.count(family.nodes().size(), "node"))),
        part("whole"),
        used,
        part("lacking"),
        lines(
            new Label(Words.number(type.capacity().memoryPerCpu()) + " MiB"),
            Labels.styled(
                tracked ? advice.waste(type) : "",
                type.idleCpus() > 0 ? Styles.DANGER : "text-muted")));
  }

  private static VBox lines(Label first, Label second) {
    VBox box = new VBox(-1, first, second);
    box.setAlignment(Pos.CENTER_LEFT);
    return box;
  }

  @Override
  protected void layoutChildren() {
    double left = Math.max(title.prefWidth(-1), widest(Bar::name)) + GAP;
    double right = widest(Bar::figures);
    double room = Math.max(20, getWidth() - left - right - GAP);
    double scale =
        room
            / Math.max(
                Math.max(1, perCpu),
                bars.stream().mapToLong(bar -> bar.type.capacity().memoryPerCpu()).max().orElse(1));
    double row =
        Math.floor(
            Math.clamp((getHeight() - HEADER) / Math.max(1, bars.size()), LOWEST_ROW, HIGHEST_ROW));
    double thickness = Math.floor(row * 0.55);
    double lineX = Math.rint(left + perCpu * scale);
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      NodeCapacity capacity = bar.type.capacity();
      double top = HEADER + i * row;
      double y = Math.rint(top + (row - thickness) / 2);
      double length = Math.rint(capacity.memoryPerCpu() * scale);
      bar.name.resizeRelocate(0, top, left, row);
      bar.whole.resizeRelocate(left, y, length, thickness);
      bar.used.resizeRelocate(
          left, y, Math.rint(length * bar.type.usedMemory() / capacity.memory()), thickness);
      bar.lacking.resizeRelocate(left + length, y, Math.max(0, lineX - left - length), thickness);
      bar.lacking.setVisible(lineX > left + length);
      bar.figures.resizeRelocate(left + room + GAP, top, right, row);
    }
    title.autosize();
    title.relocate(0, 2);
    line.resizeRelocate(lineX - 1, HEADER - 2, 2, bars.size() * row + 2);
    lineLabel.autosize();
    lineLabel.relocate(Math.rint(Math.max(left, lineX - lineLabel.getWidth() / 2)), 0);
  }

  private double widest(Function<Bar, Region> part) {
    return Math.ceil(
        bars.stream().mapToDouble(bar -> part.apply(bar).prefWidth(-1)).max().orElse(0));
  }
}
