package dev.slurmloom.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RulesPageTest {
  @Test
  void thePageOfRulesIsCurrent() throws IOException {
    assertThat(Files.readString(Path.of("docs/rules.md")))
        .withFailMessage(
            "docs/rules.md is out of date. Run: ./slurmloom explain --markdown > docs/rules.md")
        .isEqualTo(Run.of("explain", "--markdown").out());
  }
}
