package dev.slurmloom.ui.problems;

import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.check.Acceptances;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** What can be done with one problem, by its row's buttons and by its context menu alike. */
record ProblemCommands(Session session) {
  void reveal(Problem problem) {
    FindingTarget target = problem.finding().target();
    if (session.snapshot().cluster().topologies().named(target.topology()).isPresent()) {
      session.view().topologyProperty().set(target.topology());
    }
    session.view().reveal(Selection.of(target, session.snapshot().cluster()));
  }

  /** Puts the caret where the problem is mended. */
  void open(Problem problem) {
    if (problem.needsTyping()) {
      session.view().select(Selection.NONE);
      session.view().shownProperty().set(DesignView.TOPOLOGY);
      session.view().inspectorRequests().send(String::isEmpty);
    } else {
      showSource(problem);
    }
  }

  void showSource(Problem problem) {
    Span span = problem.finding().span();
    if (span != null && span.file().equals(Notes.FILE_NAME)) {
      session.say("Source shows only Slurm's files. Correct " + span + " in an editor.");
    } else if (span != null) {
      session.view().sourceRequests().send(span);
    }
  }

  void explain(Problem problem) {
    Rule.Description rule = Rules.byId(problem.finding().rule()).orElseThrow().description();
    VBox text = new VBox(10);
    for (String paragraph : rule.explanation().strip().split("\n\\s*\n")) {
      text.getChildren().add(Labels.paragraph(paragraph.replace('\n', ' ')));
    }
    text.getChildren().add(Labels.styled("slurmloom explain " + rule.id(), "text-muted", "mono"));
    text.setPrefWidth(600);
    Dialogs.tell(rule.summary(), text);
  }

  void accept(Problem problem) {
    FormDialog dialog = new FormDialog(session, "Accept this finding", "Accept");
    dialog.form().wide(Labels.paragraph(problem.finding().message()));
    TextField reason = dialog.field("Reason", new TextField());
    reason.setId("accept-reason");
    reason.setPromptText("Why it is meant to be so");
    dialog.note(
        "The reason is kept in "
            + Notes.FILE_NAME
            + ". The finding returns if what it is about changes.");
    dialog.showFor(() -> Acceptances.accept(problem.finding(), reason.getText()), _ -> {});
  }

  void withdraw(Problem problem) {
    session.apply(Acceptances.withdraw(problem.finding()));
  }

  List<MenuItem> menu(Problem problem) {
    List<MenuItem> items = new ArrayList<>();
    problem
        .fixes()
        .forEach(
            fix ->
                items.add(
                    PopupMenu.item(FixActions.label(fix), () -> FixActions.apply(session, fix))));
    problem.fixes().stream()
        .filter(Fix::safe)
        .findFirst()
        .ifPresent(
            fix ->
                items.add(
                    PopupMenu.item(
                        "Preview “" + fix.label() + "”…", () -> FixActions.preview(session, fix))));
    if (problem.canBeAccepted()) {
      items.add(PopupMenu.item("Accept with a reason…", () -> accept(problem)));
    } else if (problem.isAccepted()) {
      items.add(PopupMenu.item("Withdraw acceptance", () -> withdraw(problem)));
    }
    if (!items.isEmpty()) {
      items.add(new SeparatorMenuItem());
    }
    if (problem.finding().span() != null) {
      items.add(PopupMenu.item("Show in Source", () -> showSource(problem)));
    }
    items.add(PopupMenu.item("Explain", () -> explain(problem)));
    items.add(PopupMenu.item("Copy", () -> Labels.copy(problem.sentence())));
    return items;
  }
}
