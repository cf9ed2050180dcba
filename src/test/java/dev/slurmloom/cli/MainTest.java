package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class MainTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void printsTheVersionOfThePom() {
    assertThat(run("--version")).isZero();
    assertThat(out.toString()).matches("slurmloom \\d+\\.\\d+\\.\\d+\\S*\\R");
  }

  @Test
  void printsHelpOnStandardOutput() {
    assertThat(run("--help")).isZero();
    assertThat(out.toString()).contains("Usage: slurmloom", "--version");
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void refusesAnUnknownOptionOnStandardError() {
    assertThat(run("--no-such-option")).isEqualTo(2);
    assertThat(err.toString()).contains("--no-such-option");
    assertThat(out.toString()).isEmpty();
  }

  private int run(String... args) {
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(args);
  }
}
