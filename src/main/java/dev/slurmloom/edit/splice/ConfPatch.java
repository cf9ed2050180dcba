package dev.slurmloom.edit.splice;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Changes to the pairs and lines of key=value files, gathered against one state of a design. Values
 * are given as Slurm should see them, and are quoted and escaped here.
 */
public final class ConfPatch {
  private record Place(SourceText source, int offset) {}

  private static final BatchableChange.Maker<BiConsumer<ConfPatch, Cluster>> IN_ONE_PATCH =
      (design, cluster, steps) -> {
        ConfPatch patch = new ConfPatch(design);
        steps.forEach(step -> step.accept(patch, cluster));
        return patch.apply();
      };

  private final Design design;
  private final Patch patch;
  private final Map<Place, List<String>> newLines = new LinkedHashMap<>();
  private final Set<Place> removedLineEnds = new HashSet<>();

  public ConfPatch(Design design) {
    this.design = design;
    this.patch = new Patch(design);
  }

  /** An edit that can share its patch with others of this kind. */
  public static Edit edit(String name, BiConsumer<ConfPatch, Cluster> step) {
    return Edit.joinable(name, IN_ONE_PATCH, step);
  }

  /** The splices underneath, for a change that has no method here. */
  public Patch patch() {
    return patch;
  }

  /** Replaces a value, in topology.yaml too. */
  public ConfPatch setValue(Pair pair, String value) {
    if (isYaml(pair)) {
      new YamlPatch(patch).setValue(pair, value);
    } else if (!pair.value().equals(value)) {
      patch.replaceRaw(pair.valueSpan(), ConfText.value(pair, value));
    }
    return this;
  }

  /** Replaces the value of the line's own pair, or adds the pair. */
  public ConfPatch set(ConfLine line, String key, String value) {
    return line.pair(key)
        .map(pair -> setValue(pair, value))
        .orElseGet(() -> addPair(line, key, value));
  }

  /** Adds a pair after the line's last one, before any comment. */
  public ConfPatch addPair(ConfLine line, String key, String value) {
    int end = line.pairs().getLast().valueEnd();
    String gap =
        line.pairs().size() > 1 && ConfText.gapBefore(line, line.pairs().size() - 1, 0).equals("\t")
            ? "\t"
            : " ";
    patch.replaceRaw(line.span().source().span(end, end), gap + ConfText.pair(line, key, value));
    return this;
  }

  /** Removes every pair of the line with this key. */
  public ConfPatch unset(ConfLine line, String key) {
    line.pairs().stream().filter(pair -> pair.is(key)).forEach(pair -> removePair(line, pair));
    return this;
  }

  /**
   * Removes a pair with the blanks before it, or the line if it holds nothing else, not even a
   * comment.
   */
  public ConfPatch removePair(ConfLine line, Pair pair) {
    if (line.pairs().size() == 1 && line.strays().isEmpty()) {
      if (line.withoutComment().equals(line.span())) {
        return removeLine(line);
      }
      patch.delete(line.withoutComment());
      return this;
    }
    int index = line.pairs().indexOf(pair);
    int start = pair.keyStart();
    if (index > 0) {
      Span gap = pair.source().span(line.pairs().get(index - 1).valueEnd(), start);
      start = gap.raw().replace('\\', ' ').isBlank() ? gap.start() : start;
    }
    patch.delete(pair.source().span(start, pair.valueEnd()));
    return this;
  }

  public ConfPatch insertAfter(ConfLine line, NewConfLine added) {
    return insertRaw(line.span().source(), line.span().end(), added.raw(line));
  }

  public ConfPatch insertBefore(ConfLine line, NewConfLine added) {
    return insertRaw(line.span().source(), line.span().start(), added.raw(line));
  }

  public ConfPatch append(SourceText file, NewConfLine added) {
    return insertRaw(file, file.raw().length(), added.raw(null));
  }

  /** Removes a line, with its continuations and the comment at its end. */
  public ConfPatch removeLine(ConfLine line) {
    patch.delete(line.span());
    removedLineEnds.add(new Place(line.span().source(), line.span().end()));
    return this;
  }

  /** Adds a line, given without its end, where another starts or the file ends. */
  public ConfPatch insertRaw(SourceText source, int offset, String raw) {
    newLines.computeIfAbsent(new Place(source, offset), _ -> new ArrayList<>()).add(raw);
    return this;
  }

  public Design apply() {
    // Last, so that a pair added at the very end of a file comes before a line added there.
    newLines.forEach(
        (place, lines) -> {
          String newline = place.source().newline();
          patch.replaceRaw(
              place.source().span(place.offset(), place.offset()),
              opening(place) + String.join(newline, lines) + newline);
        });
    return patch.apply();
  }

  /** The line ends that it takes to start a line of its own. */
  private String opening(Place place) {
    SourceText source = place.source();
    if (place.offset() < source.raw().length()
        || place.offset() == source.contentStart()
        || removedLineEnds.contains(place)) {
      return "";
    }
    return (source.raw().endsWith("\n") ? "" : source.newline())
        + (ConfText.endsOpen(source) ? source.newline() : "");
  }

  private boolean isYaml(Pair pair) {
    return design
        .file(pair.source().path())
        .filter(file -> file.role() == FileRole.TOPOLOGY_YAML)
        .isPresent();
  }
}
