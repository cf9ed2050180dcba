package dev.slurmloom.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.design.Design;
import dev.slurmloom.rules.Specimens.Specimen;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Fixes change exactly the lines that src/test/resources/fixes.txt says. */
class FixedLinesTest {
  @TestFactory
  Stream<DynamicTest> aFixChangesOnlyItsLines() throws IOException {
    List<Specimen> specimens = Specimens.written();
    return Arrays.stream(
            Files.readString(Path.of("src/test/resources/fixes.txt")).split("(?m)^== "))
        .skip(1)
        .map(entry -> entry.strip().lines().toList())
        .map(
            lines ->
                dynamicTest(lines.get(0) + ", " + lines.get(1), () -> compare(specimens, lines)));
  }

  private static void compare(List<Specimen> specimens, List<String> entry) {
    Snapshot before =
        specimens.stream()
            .filter(each -> each.toString().equals(entry.get(0)))
            .findFirst()
            .orElseThrow()
            .check();
    Map<String, Fix> offered = new HashMap<>();
    before.report().findings().stream()
        .flatMap(finding -> finding.fixes().stream())
        .forEach(fix -> offered.put((fix.safe() ? "safe: " : "unsafe: ") + fix.label(), fix));
    assertThat(offered).containsKey(entry.get(1));

    Design after = before.apply(offered.get(entry.get(1)).edit()).design();

    assertThat(
            Stream.concat(onlyIn(before.design(), after, "-"), onlyIn(after, before.design(), "+")))
        .containsExactlyInAnyOrderElementsOf(entry.subList(2, entry.size()));
  }

  private static Stream<String> onlyIn(Design design, Design other, String mark) {
    List<String> lines = new ArrayList<>(lines(design));
    lines(other).forEach(lines::remove);
    return lines.stream().map(line -> mark + line);
  }

  private static List<String> lines(Design design) {
    return design.files().values().stream().flatMap(file -> file.source().text().lines()).toList();
  }
}
