package dev.slurmloom.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.EditField;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.ui.problems.FixActions;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Separator;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The controls for every row but a field. */
record SheetRowViews(Session session, Actions actions) {
  private static final int MAX_SHOWN_CHARACTERS = 240;
  private static final int MAX_JUMPS = 12;
  private static final int VALUE_WIDTH = 150;

  static Label caption(String text) {
    return Labels.styled(text, "text-muted", "caption");
  }

  static HBox line(Node... parts) {
    HBox line = new HBox(parts);
    line.getStyleClass().add("line");
    return line;
  }

  static String place(Span span) {
    return span.file().substring(span.file().lastIndexOf('/') + 1) + ":" + span.line();
  }

  Node of(SheetRow row) {
    return switch (row) {
      case SheetRow.Title title -> title(title);
      case SheetRow.Heading heading -> Labels.heading(heading.text());
      case SheetRow.Note note -> Labels.paragraph(note.text(), "text-muted", "note");
      case SheetRow.Rule _ -> new Separator();
      case SheetRow.Text text -> Labels.paragraph(text.text(), "note");
      case SheetRow.Ports ports -> new PortsView(session, ports);
      case SheetRow.Fact fact ->
          line(caption(fact.label()), Labels.paragraph(fact.value(), "fact"));
      case SheetRow.Copyable text -> copyable(text);
      case SheetRow.Linked linked -> linked(linked);
      case SheetRow.Bar bar -> bar(bar);
      case SheetRow.Jumps jumps -> jumps(jumps);
      case SheetRow.Commands commands -> flow(commands.ids().stream().map(this::command));
      case SheetRow.Edits edits -> flow(edits.edits().stream().map(this::button));
      case SheetRow.Pane pane ->
          flow(
              Stream.of(
                  button(
                      "Edit in the " + pane.title() + " pane",
                      () -> session.view().paneRequests().send(pane.title()))));
      case SheetRow.Problem problem -> problem(problem.finding());
      case SheetRow.Field field -> EditField.inLine(session, "inspect-" + field.id(), field);
    };
  }

  private Node title(SheetRow.Title title) {
    FlowPane below = new FlowPane(Labels.paragraph(title.kind(), "text-muted"));
    Span defined = title.defined();
    if (defined != null) {
      Hyperlink source =
          Buttons.link(place(defined), () -> session.view().sourceRequests().send(defined));
      source.setId("inspect-source");
      Labels.hint(source, "Show " + defined.file() + " in the Source pane");
      below.getChildren().addAll(Labels.muted(" · "), source);
    }
    VBox box = new VBox(2, Labels.paragraph(title.name(), "title-4", "subject"), below);
    box.getStyleClass().add("title-box");
    return box;
  }

  private static Node copyable(SheetRow.Copyable row) {
    String text = row.text();
    Hyperlink copy = Buttons.link("Copy", () -> Labels.copy(text));
    copy.setAccessibleText("Copy " + row.label());
    copy.setMinWidth(Region.USE_PREF_SIZE);
    // Blanks let a long list wrap at its commas; Copy gives it without them.
    String shown =
        (text.length() > MAX_SHOWN_CHARACTERS
                ? text.substring(0, MAX_SHOWN_CHARACTERS) + "…"
                : text)
            .replace(",", ", ");
    HBox line = line(Labels.paragraph(shown, "mono"), Labels.spacer(), copy);
    line.getStyleClass().add("copyable");
    return line;
  }

  private Node bar(SheetRow.Bar row) {
    Label figure =
        Labels.styled(
            Words.number(row.part()) + " of " + Words.number(row.whole()), "text-muted", "share");
    figure.setMinWidth(Region.USE_PREF_SIZE);
    ProgressBar bar = new ProgressBar(row.whole() == 0 ? 0 : (double) row.part() / row.whole());
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.setAccessibleText(row.label().text() + ": " + figure.getText());
    return new VBox(3, line(jump(row.label()), Labels.spacer(), figure), bar);
  }

  private Node linked(SheetRow.Linked row) {
    Label words = Labels.styled(row.text(), "text-muted", "share");
    words.setMinWidth(Region.USE_PREF_SIZE);
    return line(jump(row.label()), Labels.spacer(), words);
  }

  private Node jumps(SheetRow.Jumps row) {
    FlowPane links = flow(row.jumps().stream().limit(MAX_JUMPS).map(this::jump));
    if (row.jumps().size() > MAX_JUMPS) {
      links.getChildren().add(Labels.muted("and " + (row.jumps().size() - MAX_JUMPS) + " more"));
    }
    links.setPrefWrapLength(VALUE_WIDTH);
    links.getChildren().forEach(link -> ((Region) link).setMaxWidth(VALUE_WIDTH));
    HBox.setHgrow(links, Priority.ALWAYS);
    return line(caption(row.label()), links);
  }

  private Node problem(Finding finding) {
    Label message = Labels.paragraph(finding.message(), "message");
    Labels.hint(message, finding.consequence());
    VBox body = new VBox(5, message);
    finding
        .fixes()
        .forEach(
            fix ->
                body.getChildren()
                    .add(button(FixActions.label(fix), () -> FixActions.apply(session, fix))));
    HBox row = new HBox(8, SeverityIcon.of(finding.severity()), body);
    HBox.setHgrow(body, Priority.ALWAYS);
    return row;
  }

  private Hyperlink jump(SheetRow.Jump jump) {
    Hyperlink link = Buttons.link(jump.text(), () -> session.view().reveal(jump.selection()));
    // Names differ at their ends.
    link.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    Labels.hint(link, "Select " + jump.text());
    link.setMinWidth(0);
    return link;
  }

  private Button command(String id) {
    Action action = actions.get(id);
    Button button = action.button(action.labelProperty().get());
    button.setId("inspect-" + id);
    button.setGraphic(null);
    button.setVisible(action.enabledProperty().get());
    button.setManaged(button.isVisible());
    return small(button);
  }

  private Button button(Edit edit) {
    return button(edit.name(), () -> session.apply(edit));
  }

  private static Button button(String text, Runnable work) {
    return small(Buttons.of(text, work));
  }

  private static Button small(Button button) {
    button.setWrapText(true);
    button.setMinHeight(Region.USE_PREF_SIZE);
    button.getStyleClass().add(Styles.SMALL);
    return button;
  }

  private static FlowPane flow(Stream<? extends Node> parts) {
    return new FlowPane(8, 6, parts.toArray(Node[]::new));
  }
}
