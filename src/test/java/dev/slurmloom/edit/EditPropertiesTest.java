package dev.slurmloom.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.UndoHistory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class EditPropertiesTest {
  private static final Release RELEASE = Release.V26_05;

  private record Step(RandomEdits.Predicted predicted, Design before, Design after) {
    @Override
    public String toString() {
      return predicted.edit().name() + "\n" + texts(before) + "\ngave\n" + texts(after);
    }

    private static String texts(Design design) {
      return design.files().values().stream()
              .map(file -> file.source().text())
              .collect(Collectors.joining("\n----\n"))
          + design.notes();
    }
  }

  @Property(seed = "11", tries = 120, shrinking = ShrinkingMode.OFF)
  void anEditDoesWhatItSaysAndNothingElse(@ForAll long seed) {
    for (Step step : steps(seed)) {
      Facts expected = new Facts(step.before(), Cluster.resolve(step.before(), RELEASE));
      step.predicted().effect().accept(expected);
      Cluster cluster = Cluster.resolve(step.after(), RELEASE);
      Facts found = new Facts(step.after(), cluster);

      assertThat(expected.beyond(found)).as(() -> "lost by " + step).isEmpty();
      assertThat(found.beyond(expected)).as(() -> "added by " + step).isEmpty();
      assertThat(cluster.topologies().flaws()).as(step::toString).isEmpty();
      assertThat(cluster.conf().lines())
          .as(step::toString)
          .allMatch(line -> line.strays().isEmpty());
      assertThat(cluster.topologies().conf().lines())
          .as(step::toString)
          .allMatch(line -> line.strays().isEmpty());
    }
  }

  @Property(seed = "12", tries = 60, shrinking = ShrinkingMode.OFF)
  void commentsAndLineEndsSurvive(@ForAll long seed) {
    for (Step step : steps(seed)) {
      assertThat(found(step.after(), "# own line \\d+ é"))
          .as(step::toString)
          .isEqualTo(found(step.before(), "# own line \\d+ é"));
      if (!step.predicted().edit().name().matches("Delete.*|Rename partition.*")) {
        assertThat(found(step.after(), "# - beside \\d+"))
            .as(step::toString)
            .isEqualTo(found(step.before(), "# - beside \\d+"));
      }
      for (DesignFile file : step.after().files().values()) {
        assertThat(file.source().raw().replace(file.source().newline(), ""))
            .as(step::toString)
            .doesNotContain("\r", "\n");
      }
    }
  }

  @Property(seed = "13", tries = 60, shrinking = ShrinkingMode.OFF)
  void aPairThatKeepsItsValueKeepsItsBytes(@ForAll long seed) {
    for (Step step : steps(seed)) {
      if (step.predicted().edit().name().startsWith("Rename")) {
        List<Pair> before =
            Cluster.resolve(step.before(), RELEASE).conf().lines().stream()
                .flatMap(line -> line.pairs().stream())
                .toList();
        List<Pair> after =
            Cluster.resolve(step.after(), RELEASE).conf().lines().stream()
                .flatMap(line -> line.pairs().stream())
                .toList();
        assertThat(after).hasSameSizeAs(before);
        for (int i = 0; i < after.size(); i++) {
          if (!after.get(i).value().contains("new")) {
            assertThat(after.get(i).span().raw())
                .as(step::toString)
                .isEqualTo(before.get(i).span().raw());
          }
        }
      }
    }
  }

  @Property(seed = "14", tries = 30, shrinking = ShrinkingMode.OFF)
  void convertingThereAndBackKeepsEveryFigure(@ForAll long seed) {
    Snapshot first = Snapshot.of(AwkwardDesigns.next(new Random(seed)));
    Snapshot converted = first;
    for (FileRole form :
        List.of(FileRole.TOPOLOGY_CONF, FileRole.TOPOLOGY_YAML, FileRole.TOPOLOGY_CONF)) {
      converted = converted.apply(FormatEdits.convert(form));

      assertThat(converted.cluster().topologies().source()).isEqualTo(form);
      assertThat(converted.cluster().topologies().inForce()).isTrue();
      assertThat(figures(converted)).isEqualTo(figures(first));
    }
  }

  @Property(seed = "15", tries = 60, shrinking = ShrinkingMode.OFF)
  void undoingAnySequenceRestoresTheBytesAndRedoingRestoresItsResult(@ForAll long seed) {
    List<Step> steps = steps(seed);
    UndoHistory history = UndoHistory.EMPTY;
    for (Step step : steps) {
      history = history.after(step.predicted().edit().name(), step.before(), null);
    }
    UndoHistory.Move at = new UndoHistory.Move(history, steps.getLast().after());
    for (Step step : steps.reversed()) {
      at = at.history().undo(at.design());
      assertThat(bytes(at.design())).isEqualTo(bytes(step.before()));
    }
    assertThat(bytes(at.design())).isEqualTo(bytes(AwkwardDesigns.next(new Random(seed))));
    for (Step step : steps) {
      at = at.history().redo(at.design());
      assertThat(bytes(at.design())).isEqualTo(bytes(step.after()));
    }
  }

  private static Map<String, String> bytes(Design design) {
    Map<String, String> bytes =
        new HashMap<>(Map.of(Notes.FILE_NAME, NotesFormat.write(design.notes()).raw()));
    design.files().forEach((path, file) -> bytes.put(path, file.source().raw()));
    return bytes;
  }

  private static List<Integer> figures(Snapshot snapshot) {
    return snapshot.cluster().partitions().stream().map(snapshot.analysis()::largestJob).toList();
  }

  private static List<Step> steps(long seed) {
    Random random = new Random(seed);
    Design design = AwkwardDesigns.next(random);
    List<Step> steps = new ArrayList<>();
    for (int tries = 0; tries < 100 && steps.size() < 12; tries++) {
      Cluster cluster = Cluster.resolve(design, RELEASE);
      RandomEdits.Predicted predicted = RandomEdits.predicted(random, cluster);
      try {
        steps.add(new Step(predicted, design, predicted.edit().apply(design, cluster)));
        design = steps.getLast().after();
      } catch (EditRefused refused) {
        assertThat(refused.getMessage()).endsWith(".");
      }
    }
    assertThat(steps).hasSize(12);
    return steps;
  }

  private static List<String> found(Design design, String pattern) {
    return design.files().values().stream()
        .flatMap(file -> Pattern.compile(pattern).matcher(file.source().text()).results())
        .map(MatchResult::group)
        .sorted()
        .toList();
  }
}
