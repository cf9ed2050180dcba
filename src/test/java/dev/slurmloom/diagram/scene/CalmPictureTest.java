package dev.slurmloom.diagram.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.Diagrams;
import dev.slurmloom.diagram.Labels;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.rules.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalmPictureTest {
  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private static List<String> texts(Diagram diagram) {
    return Labels.of(diagram, Diagrams.whole(diagram), DiagramOverlay.NONE).texts();
  }

  private static Fabric fabric(String... leaves) {
    String topology = lines(leaves.length, i -> "SwitchName=" + leaves[i]);
    return Diagrams.content(Designs.tree("n[0-99]", topology), "").fabric();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sw-0002c9020041%xc70",
        "MellanoxIS5600-%d-L01",
        "row-%d-of-the-hall-leaf-switch",
        "cluster-north-%c-top-of-rack"
      })
  void noTwoNamesAreShortenedAlike(String pattern) {
    Diagram diagram =
        Diagrams.of(
            Designs.tree(
                "n[0-5]",
                lines(
                    6,
                    i ->
                        "SwitchName="
                            + pattern.formatted(pattern.contains("%c") ? 'a' + i : i)
                            + " Nodes=n"
                            + i)));
    List<UnitFigure> figures = diagram.figuresOf(diagram.content().tiles().keySet());

    for (int room = 10; room < 250; room++) {
      int width = room;
      assertThat(
              figures.stream()
                  .map(figure -> figure.title().within(TextStyle.bold(10), width))
                  .filter(label -> !label.isEmpty()))
          .doesNotHaveDuplicates();
    }
    assertThat(figures)
        .allSatisfy(
            figure -> assertThat(figure.title().within(TextStyle.bold(10), 100)).isNotEmpty());
  }

  @Test
  void aMeshThatIsNotFullSaysHowMuchOfItThereIs() {
    Diagram diagram =
        Diagrams.of(
            Designs.tree(
                "n[0-11]",
                lines(12, i -> "SwitchName=leaf%d Nodes=n%d".formatted(i, i))
                    + lines(
                        6, i -> "SwitchName=up%d Switches=leaf[%d-%d]".formatted(i, i, i + 6))));

    assertThat(texts(diagram)).contains("partial mesh · 42 of 72 links");
  }

  @Test
  void islandsKeepTheirColoursWhenTheyGrowAreRenamedOrLoseANeighbour() {
    IslandColours first =
        IslandColours.NONE.next(fabric("a Nodes=n[0-59]", "b Nodes=n[60-89]", "c Nodes=n[90-99]"));
    Fabric edited = fabric("b Nodes=n[60-69]", "renamed Nodes=n[70-99]", "fresh Nodes=n[0-1]");
    Fabric grown = fabric("a Nodes=n[0-9]", "b Nodes=n[10-29]", "c Nodes=n[30-99]");

    assertThat(edited.islands())
        .map(island -> island.name() + first.next(edited).of(island))
        .containsExactly("renamed2", "b1", "fresh0");
    for (IslandColours before : List.of(first, IslandColours.NONE)) {
      assertThat(grown.islands())
          .map(island -> island.name() + before.next(grown).of(island))
          .containsExactly("c2", "b1", "a0");
    }
  }

  @Test
  void theLegendGivesNoColourToTwoIslands() {
    Diagram diagram =
        Diagrams.of(
            Designs.tree("n[0-15]", lines(16, i -> "SwitchName=IB%d Nodes=n%d".formatted(i, i))));

    assertThat(diagram.colouring().entries())
        .map(entry -> Palette.LIGHT.series(entry.series()))
        .hasSize(9)
        .doesNotHaveDuplicates();
    assertThat(diagram.colouring().entries().getLast().label()).isEqualTo("8 other islands");
  }

  @Test
  void aPartitionOverManyIslandsPutsABadgeOnNone() {
    DiagramContent content = Diagrams.content(Designs.recorded("islands"), "");

    assertThat(content.report().findings())
        .anyMatch(
            finding ->
                finding.rule().equals("partition-spans-islands")
                    && finding.severity().atLeast(Severity.WARNING));
    assertThat(content.fabric().islands())
        .allMatch(island -> content.badges().onIsland(island.name()).isEmpty());
  }

  @Test
  void aSwitchSaysHowManyRealOnesItStandsForAndHowManyAreUp() {
    Diagram pod = Diagrams.of(Designs.sample("gpu-pod"));
    Analysis analysis = pod.content().analysis();
    Outage outage =
        new Outage(
            analysis,
            pod.content().fabric(),
            Set.of(),
            NetworkFailure.onEach(analysis.cluster().cabling(), Set.of("spine3"), Set.of()));

    assertThat(texts(pod)).contains(" ×16", " ×8");
    assertThat(Labels.of(pod, Diagrams.whole(pod), DiagramOverlay.NONE.with(outage)).texts())
        .contains(" 15/16", "-N 128");
  }
}
