package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a file was cut or garbled, it imports as a design that loads, or is refused in words. */
class DamagedInputTest {
  private static final String JUNK = "\"'[](),;=#\\\n\t 0-9x\u00e9";

  static Stream<String> inputs() {
    return Stream.concat(
        Stream.of(Rack.Tool.values()).map(Rack.small()::print),
        Stream.of(
            "node,switch,parent\nn1,a,top\n\"n[2,3]\",b,top\n,top,core\n",
            "n1: NodeName=n1 CPUs=8 Boards=1 SocketsPerBoard=1 CoresPerSocket=4 ThreadsPerCore=2"
                + " RealMemory=9000 Gres=gpu:a:1\n",
            """
            NodeName=n1 CoresPerSocket=8
               CPUAlloc=0 CPUTot=16 AvailableFeatures=ib Gres=gpu:2(S:0)
               NodeAddr=10.0.0.1 NodeHostName=box1 Version=24.11.5
               RealMemory=64000 Sockets=2 Boards=1 ThreadsPerCore=1 Weight=5 Partitions=a,b
            """));
  }

  @ParameterizedTest(name = "input {index}")
  @MethodSource("inputs")
  void isImportedOrRefused(String whole) {
    Random random = new Random(3);
    for (int round = 0; round < 200; round++) {
      int at = random.nextInt(whole.length());
      String rest = whole.substring(Math.min(whole.length(), at + random.nextInt(4)));
      String text =
          whole.substring(0, at)
              + (round % 4 == 0 ? "" : JUNK.charAt(random.nextInt(JUNK.length())) + rest);
      if (ForeignFile.of(SourceText.ofText("input", text)).isPresent()) {
        try {
          Snapshot imported = Snapshot.of(Imports.alone(text).design());
          assertThat(imported.report().loads()).as(text + Findings.problems(imported)).isTrue();
        } catch (InputException | EditRefused refusal) {
          assertThat(refusal.getMessage()).as(text).startsWith("input1");
        }
      }
    }
  }
}
