package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.text.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** -Dfuzz.runs and -Dfuzz.seed make a longer or another run; see docs/fuzzing.md. */
class FuzzTest {
  private static final int RUNS = Integer.getInteger("fuzz.runs", 200);
  private static final long SEED = Long.getLong("fuzz.seed", 1);
  private static final Path FOUND = Path.of("target/fuzz");

  static Stream<String> targets() {
    return Target.all().keySet().stream()
        .filter(name -> name.matches(System.getProperty("fuzz.target", ".*")));
  }

  @ParameterizedTest
  @MethodSource("targets")
  void survivesMutatedInputs(String name) throws IOException {
    Target target = Target.all().get(name).get();
    Mutator mutator = new Mutator(target.seeds(), new Random(SEED));
    Map<String, String> failures = new TreeMap<>();
    int read = 0;
    for (int run = 0; run < RUNS; run++) {
      String input = mutator.next();
      try {
        read += target.run(input) ? 1 : 0;
      } catch (RuntimeException | AssertionError | StackOverflowError failure) {
        if (!failures.containsKey(place(failure))) {
          Path kept = Files.createDirectories(FOUND.resolve(name)).resolve(SEED + "-" + run);
          Files.write(kept, Bytes.of(input));
          failures.put(place(failure), kept + ": " + failure);
        }
      }
    }
    assertThat(failures).isEmpty();
    assertThat(read)
        .as("inputs that got past the parser, so that the promise was tried")
        .isPositive();
  }

  @Test
  void aCellFarBeyondTheLastColumnIsRefused() {
    String sheet =
        "<worksheet><sheetData><row r='1'><c r='ZZZZ1'><v>1</v></c></row></sheetData></worksheet>";

    assertThatThrownBy(() -> new WorkbookTarget().check(sheet))
        .hasMessageContaining("16,384 columns");
  }

  @Test
  void everyTargetIsListed() throws IOException {
    try (Stream<Path> sources = Files.list(Path.of("src/test/java/dev/slurmloom/fuzz"))) {
      assertThat(
              Target.all().values().stream()
                  .map(target -> target.get().getClass().getSimpleName() + ".java"))
          .containsAll(
              sources
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.matches(".+Target\\.java"))
                  .toList());
    }
  }

  /** Each file under src/test/resources/fuzz/found once broke the target that its folder names. */
  @TestFactory
  List<DynamicTest> survivesWhatOnceBrokeIt() throws IOException {
    try (Stream<Path> paths = Files.walk(Path.of("src/test/resources/fuzz/found"))) {
      return paths.filter(Files::isRegularFile).sorted().map(FuzzTest::replay).toList();
    }
  }

  private static DynamicTest replay(Path file) {
    Target target = Target.all().get(file.getParent().getFileName().toString()).get();
    return DynamicTest.dynamicTest(
        file.toString(), () -> target.run(Bytes.raw(Files.readAllBytes(file))));
  }

  private static String place(Throwable failure) {
    return Arrays.stream(failure.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("dev.slurmloom"))
        .limit(2)
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .collect(Collectors.joining(" from "));
  }
}
