package dev.slurmloom.ui.inspector;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.analysis.cabling.DevicePorts;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A face plate, and the list of where each port goes. Enter or a double click selects a cable. */
final class PortsView extends VBox {
  private static final int ROW_HEIGHT = 23;
  private static final int MOST_ROWS = 10;
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

  private final SheetRow.Ports row;
  private final List<DevicePorts.Port> ports;
  private final ListView<DevicePorts.Port> list = new ListView<>();

  PortsView(Session session, SheetRow.Ports row) {
    super(6);
    this.row = row;
    ports = row.ports().ports();
    int rows = Math.min(ports.size(), row.plate() ? 5 : MOST_ROWS);
    list.setId("inspect-port-list");
    list.setAccessibleText("Ports");
    list.getStyleClass().addAll("ports", Tweaks.EDGE_TO_EDGE);
    list.getItems().setAll(ports);
    list.setFixedCellSize(ROW_HEIGHT);
    list.setPrefHeight(rows * ROW_HEIGHT + 2);
    list.setMinHeight(USE_PREF_SIZE);
    TextStyle type = TextStyle.regular(12);
    double labels = ports.stream().mapToDouble(port -> type.width(port.label())).max().orElse(0);
    list.setCellFactory(_ -> new PortCell(Math.min(90, labels + 10)));
    Runnable follow =
        () ->
            Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(DevicePorts.Port::cable)
                .ifPresent(cable -> session.view().reveal(Selection.ofCables(List.of(cable))));
    list.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2) {
            follow.run();
          }
        });
    list.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            follow.run();
          }
        });
    if (row.plate()) {
      getChildren().addAll(plate(), Labels.paragraph(row.ports().summary(), "text-muted", "note"));
    }
    getChildren().add(list);
    ports.stream()
        .filter(this::isWrong)
        .findFirst()
        .ifPresent(port -> scrollTo(ports.indexOf(port)));
  }

  private void scrollTo(int index) {
    list.scrollTo(Math.max(0, index - 2));
  }

  private boolean isWrong(DevicePorts.Port port) {
    return port.use() == DevicePorts.Use.LACKING
        || (port.cable() != null && row.verdicts().containsKey(port.cable()));
  }

  private String words(DevicePorts.Port port) {
    String verdict = port.cable() == null ? null : row.verdicts().get(port.cable());
    return verdict == null ? port.text() : port.peer() + ": " + verdict;
  }

  private GridPane plate() {
    int count = ports.size();
    int columns =
        count <= 40
            ? Math.max(12, Math.ceilDiv(count, 2))
            : count > 160 ? 36 : count % 18 == 0 ? 18 : 16;
    GridPane plate = new GridPane(columns > 20 ? 1 : 3, columns > 20 ? 1 : 3);
    plate.getStyleClass().add("face-plate");
    ColumnConstraints column = new ColumnConstraints();
    column.setPercentWidth(100.0 / columns);
    plate.getColumnConstraints().addAll(Collections.nCopies(columns, column));
    for (int at = 0; at < count; at++) {
      int index = at;
      DevicePorts.Port port = ports.get(at);
      Label socket =
          Labels.styled(
              "",
              "port",
              isWrong(port) && port.cable() != null
                  ? "wrong"
                  : port.use().name().toLowerCase(Locale.ROOT));
      socket.setId("port-" + (at + 1));
      socket.setMinSize(0, 0);
      socket.setMaxWidth(Double.MAX_VALUE);
      socket.setPrefHeight(columns > 20 ? 6 : 12);
      Labels.hint(socket, (port.label().isEmpty() ? "" : port.label() + ": ") + words(port));
      socket.setOnMouseClicked(
          _ -> {
            list.getSelectionModel().select(index);
            scrollTo(index);
            list.requestFocus();
          });
      plate.add(socket, at % columns, at / columns);
    }
    list.getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            chosen ->
                IntStream.range(0, count)
                    .forEach(
                        at ->
                            plate
                                .getChildren()
                                .get(at)
                                .pseudoClassStateChanged(CHOSEN, at == chosen.intValue())));
    return plate;
  }

  private final class PortCell extends ListCell<DevicePorts.Port> {
    private final Label label = Labels.muted("");

    PortCell(double labelWidth) {
      setPrefWidth(0);
      label.setMinWidth(labelWidth);
      label.setMaxWidth(labelWidth);
      setOnMouseEntered(_ -> setTooltip(getText() == null ? null : new Tooltip(getText())));
    }

    @Override
    protected void updateItem(DevicePorts.@Nullable Port port, boolean empty) {
      super.updateItem(port, empty);
      label.setText(port == null ? "" : port.label());
      setGraphic(label);
      setText(port == null ? null : words(port));
      pseudoClassStateChanged(WRONG, port != null && isWrong(port));
    }
  }
}
