package dev.slurmloom.diagram.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChassisNamesTest {
  @Test
  void aDirectorsChipsAreSortedAndOtherSwitchesStay() {
    List<Shape> row =
        Stream.of("zeta", "two-L01", "one-L10", "two-L02", "one-L02", "alpha")
            .map(
                name ->
                    UnplacedGroup.shapeOf(
                        List.of(
                            new LayoutUnit(
                                name, LayoutUnit.Role.SWITCH, List.of(), new Size(90, 30)))))
            .toList();

    assertThat(ChassisNames.together(row))
        .extracting(shape -> shape.members().getFirst())
        .containsExactly("zeta", "one-L02", "one-L10", "two-L01", "two-L02", "alpha");
  }
}
