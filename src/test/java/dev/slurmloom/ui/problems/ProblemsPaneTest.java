package dev.slurmloom.ui.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.PaneFixture;
import dev.slurmloom.ui.parts.ListScrolling;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ProblemsPaneTest extends PaneFixture {
  private static final String SOUND =
      "SwitchName=s1 Nodes=n[1-4]\nSwitchName=s2 Nodes=n[5-8]\nSwitchName=top Switches=s[1-2]\n";
  private static final Design LEFT_OUT = Designs.tree("n[1-8]", SOUND.replace("n[5-8]", "n[5-6]"));
  private static final Design ISLANDS =
      Designs.tree("n[1-8]", "SwitchName=s1 Nodes=n[1-4]\nSwitchName=s2 Nodes=n[5-8]\n");

  private final List<Span> sourceRequests = new CopyOnWriteArrayList<>();
  private final List<Selection> reveals = new CopyOnWriteArrayList<>();
  private ProblemsPane pane;

  @Override
  protected Parent content() {
    session.view().sourceRequests().listen(sourceRequests::add);
    session.view().reveals().listen(reveals::add);
    pane = new ProblemsPane(session, actions);
    return pane;
  }

  @Test
  void aSoundDesignIsCalm() {
    open(Designs.tree("n[1-8]", SOUND));
    assertThat(onUi(() -> pane.count().getValue())).isZero();
    assertThat(lookup("No problems found").query().getParent().getParent().isVisible()).isTrue();
    assertThat(actions.get("next-problem").enabledProperty().get()).isFalse();
  }

  @Test
  void aClickRevealsAndEnterOrADoubleClickOpensTheSource() {
    open(LEFT_OUT);
    Finding finding = finding("unplaced-nodes");
    clickOn(finding.message());
    assertThat(reveals).containsExactly(Selection.ofNodes(List.of("n7", "n8")));
    type(KeyCode.ENTER);
    assertThat(sourceRequests).containsExactly(finding.span());
    doubleClickOn(finding.consequence());
    assertThat(sourceRequests).hasSize(2);
  }

  @Test
  void aSafeFixTakesOneClick() {
    open(LEFT_OUT);
    Fix fix =
        finding("unplaced-nodes").fixes().stream().filter(Fix::safe).findFirst().orElseThrow();
    clickOn(finding("unplaced-nodes").message());
    clickOn(fix.label());
    assertThat(text("topology.conf")).contains("n[7-8]");
    assertThat(session.design().historyProperty().get().undoName()).contains(fix.label());
  }

  @Test
  void anUnsafeFixShowsItsEffectAndDiffFirst() {
    open(LEFT_OUT);
    Fix fix =
        finding("unplaced-nodes").fixes().stream()
            .filter(each -> !each.safe())
            .findFirst()
            .orElseThrow();
    clickOn(finding("unplaced-nodes").message());
    clickOn(FixActions.label(fix));
    settle();
    assertThat(lookup("Partition all: largest job -N 6 becomes -N 8").tryQuery()).isPresent();
    assertThat(lookup(".diff-view .lines").queryListView().getItems().toString())
        .contains("SwitchName=s2 Nodes=n[5-8]");
    clickOn("Cancel");
    assertThat(snapshot().design()).isEqualTo(LEFT_OUT);

    interact(() -> FixActions.apply(session, fix));
    settle();
    clickOn("Apply");
    assertThat(text("topology.conf")).isEqualTo(SOUND);
  }

  @Test
  void aFixThatClaimsToBeSafeButDoesHarmIsPreviewed() {
    open(Designs.tree("n[1-8]", SOUND));
    interact(
        () ->
            FixActions.apply(
                session,
                Fix.safe(TextEdits.replace("topology.conf", "SwitchName=s1 Nodes=n[1-4]\n"))));
    assertThat(text("topology.conf")).isEqualTo(SOUND);
    assertThat(lookup("Partition all: largest job -N 8 becomes -N 4").tryQuery()).isPresent();
  }

  @Test
  void aPreviewedFixNeverOverwritesLaterEdits() {
    open(LEFT_OUT);
    interact(
        () -> FixActions.preview(session, Fix.safe(TextEdits.replace("topology.conf", SOUND))));
    settle();
    interact(() -> session.apply(TextEdits.replace("topology.conf", "# mine\n")));
    settle();
    clickOn("Apply");
    assertThat(text("topology.conf")).isEqualTo("# mine\n");
    assertThat(said).contains("The design changed meanwhile, so the fix was not applied.");
  }

  @Test
  void allSafeFixesAreOneUndoStep() {
    Design design =
        Designs.of(
            "slurm.conf",
            "\uFEFF" + Designs.text(LEFT_OUT, "slurm.conf"),
            "topology.conf",
            Designs.text(LEFT_OUT, "topology.conf"));
    open(design);
    clickOn("#apply-safe-fixes");
    assertThat(snapshot().report().has(Severity.ERROR)).isFalse();
    assertThat(said).containsExactly("Applied 2 safe fixes.");
    interact(session.edits()::undo);
    assertThat(snapshot().design()).isEqualTo(design);
  }

  @Test
  void keysWalkRoundTheProblems() {
    open(ISLANDS);
    int count = onUi(() -> session.snapshot().report().findings().size());
    assertThat(count).isGreaterThan(1);
    push(KeyCode.SHIFT, KeyCode.F8);
    assertThat(chosenRow()).isEqualTo(count - 1);
    push(KeyCode.F8);
    assertThat(chosenRow()).isZero();
    interact(
        () ->
            session.apply(
                TextEdits.replace(
                    "topology.conf", "# note\n" + Designs.text(ISLANDS, "topology.conf"))));
    assertThat(chosenRow()).isZero();
    interact(() -> session.view().select(Selection.NONE));
    assertThat(chosenRow()).isEqualTo(-1);
  }

  @Test
  void acceptingNeedsAReasonAndCanBeWithdrawn() {
    open(ISLANDS);
    int count = onUi(() -> session.snapshot().report().findings().size());
    clickOn(finding("partition-spans-islands").message())
        .push(KeyCode.SHIFT, KeyCode.F10)
        .clickOn("Accept with a reason…");
    settle();
    clickOn(".dialog-pane .button:default");
    settle();
    assertThat(lookup(".refusal").queryLabeled().getText()).startsWith("Give a reason");
    clickOn("#accept-reason").write("meant").type(KeyCode.ENTER);
    settle();
    assertThat(onUi(() -> session.snapshot().report().findings())).hasSize(count - 1);
    assertThat(onUi(() -> pane.count().getValue())).as("a note is no problem").isZero();

    clickOn("#show-accepted");
    settle();
    assertThat(lookup("Accepted: meant").tryQuery()).isPresent();
    clickOn("Withdraw");
    assertThat(snapshot().report().findings()).hasSize(count);
  }

  @Test
  void aFatalFindingIsExplainedButCannotBeAccepted() {
    open(Designs.tree("n[1-8]", SOUND.replace("s[1-2]", "s[1-3]")));
    push(KeyCode.F8);
    settle();
    Finding fatal = snapshot().report().findings().getFirst();
    assertThat(fatal.severity()).isEqualTo(Severity.FATAL);
    assertThat(lookup(".list-cell:selected").lookup("Accept…").tryQuery()).isEmpty();
    clickOn("Explain " + fatal.rule());
    settle();
    assertThat(lookup("slurmloom explain " + fatal.rule()).tryQuery()).isPresent();
  }

  @Test
  void theListStaysWhereItIsAcrossEdits() {
    String broken =
        IntStream.range(0, 20)
            .mapToObj(n -> "SwitchName=t%d Switches=gone%d\nBogus%d=1\n".formatted(n, n, n))
            .collect(Collectors.joining());
    open(Designs.tree("n[1-8]", SOUND + broken));
    ListView<Problem> list = lookup("#problems").queryListView();
    interact(() -> list.scrollTo(4));
    settle();
    int top = onUi(() -> ListScrolling.first(list));
    assertThat(top).isPositive();
    interact(() -> session.apply(TextEdits.replace("topology.conf", "# note\n" + SOUND + broken)));
    settle();
    assertThat(onUi(() -> ListScrolling.first(list))).isEqualTo(top);
  }

  private Finding finding(String rule) {
    return snapshot().report().findings().stream()
        .filter(finding -> finding.rule().equals(rule))
        .findFirst()
        .orElseThrow();
  }

  private int chosenRow() {
    settle();
    return lookup("#problems").queryListView().getSelectionModel().getSelectedIndex();
  }
}
