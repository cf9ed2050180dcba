package dev.slurmloom.ui.cables;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.CableCells;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of the table of cables. */
enum CableColumn {
  NETWORK("Network", 70, row -> row.cable().network(), null),
  FROM(
      "From",
      100,
      row -> row.from().device(),
      (row, typed) -> TypedEdits.setDevice(row.cable(), row.from(), typed)),
  FROM_PORT(
      "Port",
      66,
      row -> row.from().port(),
      (row, typed) -> TypedEdits.setPort(row.cable(), row.from(), typed)),
  FROM_PLACE("Rack, unit", 86, row -> row.fromDevice().place(), null),
  TO(
      "To",
      100,
      row -> row.to().device(),
      (row, typed) -> TypedEdits.setDevice(row.cable(), row.to(), typed)),
  TO_PORT(
      "Port",
      66,
      row -> row.to().port(),
      (row, typed) -> TypedEdits.setPort(row.cable(), row.to(), typed)),
  TO_PLACE("Rack, unit", 86, row -> row.toDevice().place(), null),
  SPEED(
      "Speed",
      54,
      row -> CableCells.speedLabel(row.cable().gbps()),
      (row, typed) -> TypedEdits.setSpeed(List.of(row.cable()), typed)),
  LENGTH(
      "Length",
      58,
      row -> CableCells.lengthLabel(row.cable().metres()),
      (row, typed) -> TypedEdits.setLength(List.of(row.cable()), typed)),
  LABEL(
      "Label",
      80,
      row -> row.cable().label(),
      (row, typed) -> TypedEdits.setLabel(List.of(row.cable()), typed)),
  IN_DUMP("In the last dump", 200, CableRow::inDump, null);

  final String heading;
  final int width;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Function<CableRow, String> text;

  @SuppressWarnings("ImmutableEnumChecker")
  private final @Nullable BiFunction<CableRow, String, Edit> edit;

  CableColumn(
      String heading,
      int width,
      Function<CableRow, String> text,
      @Nullable BiFunction<CableRow, String, Edit> edit) {
    this.heading = heading;
    this.width = width;
    this.text = text;
    this.edit = edit;
  }

  String of(CableRow row) {
    return text.apply(row);
  }

  Optional<BiFunction<CableRow, String, Edit>> edit() {
    return Optional.ofNullable(edit);
  }

  Comparator<CableRow> order() {
    return switch (this) {
      case SPEED -> Comparator.comparingDouble(row -> row.cable().gbps());
      case LENGTH -> Comparator.comparingDouble(row -> row.cable().metres());
      default -> Comparator.comparing(text, NaturalOrder::compare);
    };
  }
}
