package dev.slurmloom.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SyntaxColouringTest {
  @Test
  void keyValueLines() {
    assertThat(
            tokens("slurm.conf", "nodename=n[1-4] CPUs=8 Reason=\"a b\" Gres=gpu:4 X=a\\#b # c=d"))
        .containsExactly(
            "record nodename",
            "name n[1-4]",
            "key CPUs",
            "number 8",
            "key Reason",
            "string \"a b\"",
            "key Gres",
            "key X",
            "comment # c=d");
    assertThat(tokens("nodes.inc", "Include more.conf")).containsExactly("keyword Include");
  }

  @Test
  void yaml() {
    assertThat(tokens("topology.yaml", "  - switch: leaf1 # top"))
        .containsExactly("record switch", "name leaf1", "comment # top");
    assertThat(tokens("topology.yaml", "{nodes: n[1-4], sizes: [8], flat: true, x: 'a #b'}"))
        .containsExactly(
            "key nodes",
            "key sizes",
            "number 8",
            "key flat",
            "keyword true",
            "key x",
            "string 'a #b'");
  }

  @Test
  void json() {
    assertThat(tokens("slurmloom.json", "\"a\": \"x\\\"#\", \"b\" : 12"))
        .containsExactly("key \"a\"", "string \"x\\\"#\"", "key \"b\"", "number 12");
  }

  @Test
  void lua() {
    assertThat(tokens("job_submit.lua", "if #job.ending == 1 then -- why"))
        .containsExactly("keyword if", "number 1", "keyword then", "comment -- why");
  }

  private static List<String> tokens(String path, String line) {
    return SyntaxColouring.of(path).tokens(line).stream()
        .map(token -> token.style() + " " + line.substring(token.start(), token.end()))
        .toList();
  }
}
