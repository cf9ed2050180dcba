package dev.slurmloom.design.notes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TopologyNotesTest {
  private static final TopologyNotes NOTES =
      TopologyNotes.EMPTY
          .withPositions(Map.of("a", new Position(1, 2)))
          .withFabricKind("a", "Ethernet")
          .withDrafts(Map.of("a", List.of("top"), "b", List.of("top", "a")));

  @Test
  void aRenamedUnitTakesItsNotesAndLinksAlong() {
    TopologyNotes renamed = NOTES.renamed("a", "z");

    assertThat(renamed.positions()).isEqualTo(Map.of("z", new Position(1, 2)));
    assertThat(renamed.fabricKind("z")).contains("Ethernet");
    assertThat(renamed.drafts()).isEqualTo(Map.of("z", List.of("top"), "b", List.of("top", "z")));
    assertThat(renamed.renamed("z", "a")).isEqualTo(NOTES);
  }

  @Test
  void aRemovedUnitLeavesNothingBehind() {
    assertThat(NOTES.without(Set.of("a")))
        .isEqualTo(TopologyNotes.EMPTY.withDrafts(Map.of("b", List.of("top"))));
    assertThat(Notes.EMPTY.withTopology("t", _ -> NOTES.without(Set.of("a", "b"))))
        .isEqualTo(Notes.EMPTY);
  }

  @Test
  void aDraftWithoutParentsIsStillADraft() {
    assertThat(NOTES.without(Set.of("top", "a")).drafts()).isEqualTo(Map.of("b", List.of()));
  }

  @Test
  void movingAShapeChangesNothingThatCheckingSees() {
    Notes before = Notes.EMPTY.withTopology("t", _ -> NOTES);
    Notes moved =
        before.withTopology("other", notes -> notes.withPositions(Map.of("a", new Position(5, 5))));

    assertThat(moved).isNotEqualTo(before);
    assertThat(moved.withoutPositions()).isEqualTo(before.withoutPositions());
  }

  @Test
  void aPositionThatCannotBeReadIsPassedOver() {
    Map<String, Object> json = Map.of("positions", Map.of("a", "1;2", "b", 3, "c", "-1, 2"));

    assertThat(TopologyNotes.read(new NoteReader(json, new ArrayList<>())).positions())
        .isEqualTo(Map.of("c", new Position(-1, 2)));
  }
}
