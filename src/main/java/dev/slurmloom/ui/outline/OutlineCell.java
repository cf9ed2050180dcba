package dev.slurmloom.ui.outline;

import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row of the outline: arrow, colour, name, mark and figure. */
final class OutlineCell extends ListCell<OutlineRow> {
  private static final PseudoClass SECTION = PseudoClass.getPseudoClass("section");
  private static final PseudoClass MUTED = PseudoClass.getPseudoClass("muted");
  private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");
  private static final int INDENT = 12;
  private static final int DEEPEST_INDENT = 8;

  private final ObservableValue<Boolean> dark;
  private final FontIcon chevron = new FontIcon(Feather.CHEVRON_RIGHT);
  private final StackPane arrow = new StackPane(chevron);
  private final Region swatch = new Region();
  private final Label name = Labels.styled("", "name");
  private final Label figure = Labels.styled("", "amount");
  private final HBox line = new HBox(arrow, swatch, name, Labels.spacer(), figure);
  private final Tooltip whole = new Tooltip();

  OutlineCell(
      ObservableValue<Boolean> dark, Consumer<OutlineRow> toggle, Consumer<OutlineRow> open) {
    this.dark = dark;
    setPrefWidth(0);
    arrow.getStyleClass().add("fold");
    swatch.getStyleClass().add("swatch");
    line.getStyleClass().add("line");
    figure.setMinWidth(USE_PREF_SIZE);
    // Folding leaves the selection alone, so the list must not see the click.
    addEventFilter(
        MouseEvent.ANY,
        event -> {
          OutlineRow row = getItem();
          boolean press = event.getEventType() == MouseEvent.MOUSE_PRESSED;
          if (row == null || event.getButton() != MouseButton.PRIMARY) {
            return;
          }
          if (row.item() instanceof OutlineItem.Section
              || (row.fold() != OutlineRow.Fold.NONE
                  && arrow.contains(arrow.sceneToLocal(event.getSceneX(), event.getSceneY())))) {
            event.consume();
            if (press) {
              toggle.accept(row);
            }
          } else if (event.getEventType() == MouseEvent.MOUSE_CLICKED
              && event.getClickCount() == (row.item().opensOnClick() ? 1 : 2)) {
            open.accept(row);
          }
        });
  }

  @Override
  protected void updateItem(@Nullable OutlineRow row, boolean empty) {
    super.updateItem(row, empty);
    setGraphic(row == null ? null : line);
    setTooltip(row == null ? null : whole);
    pseudoClassStateChanged(SECTION, row != null && row.item() instanceof OutlineItem.Section);
    pseudoClassStateChanged(MUTED, row != null && row.tone() == OutlineRow.Tone.MUTED);
    pseudoClassStateChanged(DANGER, row != null && row.tone() == OutlineRow.Tone.DANGER);
    setAccessibleText(row == null ? null : spoken(row));
    if (row == null) {
      return;
    }
    HBox.setMargin(
        arrow, new Insets(0, 0, 0, INDENT * Math.clamp(row.depth() - 1, 0, DEEPEST_INDENT)));
    chevron.setVisible(row.fold() != OutlineRow.Fold.NONE);
    chevron.setIconCode(row.isOpen() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
    swatch.setManaged(row.series().isPresent());
    swatch.setVisible(row.series().isPresent());
    swatch.setStyle(
        "-fx-background-color: #%06x"
            .formatted(
                (dark.getValue() ? Palette.DARK : Palette.LIGHT).series(row.series().orElse(-1))));
    name.setText(row.item() instanceof OutlineItem.NodesItem ? brief(row.label()) : row.label());
    // Names differ at their ends; descriptions say most at their starts.
    name.setTextOverrun(
        row.item() instanceof OutlineItem.NodesItem
            ? OverrunStyle.ELLIPSIS
            : OverrunStyle.CENTER_ELLIPSIS);
    figure.setText(row.figure());
    figure.setGraphic(row.mark() == null ? null : SeverityIcon.of(row.mark()));
    whole.setText(described(row));
  }

  /** Families often differ only in their GPUs, so those go first, where nothing is cut off. */
  private static String brief(String family) {
    return family
        .replaceFirst("(?<=\\d) CPUs? · ", "c · ")
        .replaceFirst(" ([MGT])iB", "$1")
        .replaceFirst("^(.+) · (\\d+ (?:×|GPU).*)", "$2 · $1");
  }

  private static String described(OutlineRow row) {
    boolean counts = !row.figure().isEmpty() && Character.isDigit(row.figure().charAt(0));
    String unit = !counts ? "" : row.figure().equals("1") ? " node" : " nodes";
    return (row.item() instanceof OutlineItem.PartitionItem(String partition)
                && !partition.equals(row.label())
            ? partition + ", the default"
            : row.label())
        + (row.figure().isEmpty() ? "" : ", " + row.figure() + unit)
        + (row.mark() == null ? "" : ", " + row.mark().word());
  }

  private static String spoken(OutlineRow row) {
    return described(row)
        + switch (row.fold()) {
          case NONE -> "";
          case CLOSED -> ", collapsed";
          case OPEN -> ", expanded";
        };
  }
}
