package dev.slurmloom.ui.source;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.ui.problems.FixActions;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.save.DesignFolder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.event.MouseOverTextEvent;
import org.fxmisc.richtext.model.TwoDimensional;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * An editor with what surrounds it: tooltips, a context menu, and a line that says how things
 * stand.
 */
final class EditorView extends BorderPane {
  private final Session session;
  private final Actions actions;
  private final FileEditor editor;
  private final CodeArea area;
  private final Label note = Labels.withTooltip(Labels.styled("", "note"));
  private final Hyperlink discard = new Hyperlink("Discard the typing");
  private final Label position = Labels.muted("");
  private final Tooltip tooltip = new Tooltip();

  EditorView(Session session, Actions actions, FileEditor editor) {
    this.session = session;
    this.actions = actions;
    this.editor = editor;
    area = editor.area();
    setCenter(new VirtualizedScrollPane<>(area));
    setBottom(status());
    // Tab moves the focus on, as neither format has a use for one.
    Nodes.addInputMap(
        area, InputMap.ignore(EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY)));
    PopupMenu.install(area, area::getCaretBounds, this::menu);
    area.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (event.getButton() == MouseButton.SECONDARY && area.getSelection().getLength() == 0) {
            area.moveTo(area.hit(event.getX(), event.getY()).getInsertionIndex());
          }
        });
    area.setMouseOverTextDelay(Duration.ofMillis(400));
    area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN, this::showTooltip);
    area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, _ -> tooltip.hide());
    area.plainTextChanges().subscribe(_ -> tooltip.hide());
    sceneProperty().addListener((_, _, _) -> tooltip.hide());
    for (ObservableValue<?> source :
        List.of(
            area.caretPositionProperty(),
            editor.underlines(),
            editor.typing().refusalProperty(),
            session.design().folderProperty())) {
      source.addListener((_, _, _) -> describe());
    }
  }

  FileEditor editor() {
    return editor;
  }

  private Node status() {

    discard.visibleProperty().bind(editor.typing().refusalProperty().isNotEmpty());
    discard.managedProperty().bind(discard.visibleProperty());
    discard.setOnAction(_ -> editor.discardTyping());
    discard.setMinWidth(USE_PREF_SIZE);
    position.setMinWidth(USE_PREF_SIZE);
    HBox status = new HBox(note, discard, Labels.spacer(), position);
    status.getStyleClass().add("status");
    return status;
  }

  private void describe() {
    position.setText(
        "Line " + (area.getCurrentParagraph() + 1) + ", column " + (area.getCaretColumn() + 1));
    String refusal = editor.typing().refusalProperty().get();
    Optional<Finding> finding = findingsAtCaret().findFirst();
    Optional<String> readOnly = readOnlyReason();
    if (!refusal.isEmpty()) {
      say(SeverityIcon.of(Severity.ERROR), "Not in the design yet: " + refusal);
    } else if (finding.isPresent() && area.isEditable()) {
      say(SeverityIcon.of(finding.get().severity()), finding.get().message());
    } else {
      say(readOnly.isPresent() ? new FontIcon(Feather.LOCK) : null, readOnly.orElse(""));
    }
  }

  private void say(@Nullable Node icon, String text) {
    note.setGraphic(icon);
    note.setText(text);
  }

  private Optional<String> readOnlyReason() {
    if (editor.path().equals(Notes.FILE_NAME)) {
      return Optional.of("Read-only here: the window keeps this file up to date.");
    }
    return session
        .snapshot()
        .design()
        .file(editor.path())
        .map(DesignFile::outside)
        .map(place -> "Read-only: it lies outside the design's folder, at " + place + ".")
        .or(
            () ->
                session
                    .design()
                    .folder()
                    .flatMap(DesignFolder::readOnlyReason)
                    .map(reason -> reason + " Edits can be saved as a copy or a patch."));
  }

  private Stream<Finding> findingsAtCaret() {
    return editor.underlinesOn(area.getCurrentParagraph()).stream()
        .map(FindingUnderlines.Underline::finding);
  }

  private void showTooltip(MouseOverTextEvent event) {
    TwoDimensional.Position at =
        area.offsetToPosition(event.getCharacterIndex(), TwoDimensional.Bias.Forward);
    String text =
        editor.underlinesOn(at.getMajor()).stream()
            .filter(mark -> mark.from() <= at.getMinor() && at.getMinor() < mark.to())
            .map(mark -> mark.finding().message() + ".\n" + mark.finding().consequence())
            .collect(Collectors.joining("\n\n"));
    if (!text.isEmpty() && getScene() != null) {
      tooltip.setText(text);
      tooltip.show(
          getScene().getWindow(),
          event.getScreenPosition().getX() + 8,
          event.getScreenPosition().getY() + 12);
    }
  }

  private List<MenuItem> menu() {
    List<MenuItem> items = new ArrayList<>();
    findingsAtCaret()
        .flatMap(finding -> finding.fixes().stream())
        .forEach(
            fix ->
                items.add(
                    PopupMenu.item(FixActions.label(fix), () -> FixActions.apply(session, fix))));
    items.addAll(actions.menuItems("undo", "redo"));
    if (!items.isEmpty()) {
      items.add(new SeparatorMenuItem());
    }
    boolean selected = area.getSelection().getLength() > 0;
    items.add(PopupMenu.item("Cut", selected && area.isEditable(), area::cut));
    items.add(PopupMenu.item("Copy", selected, area::copy));
    items.add(PopupMenu.item("Paste", area.isEditable(), area::paste));
    items.add(PopupMenu.item("Select all", area::selectAll));
    return items;
  }
}
