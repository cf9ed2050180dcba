package dev.slurmloom.workspace.open;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.nodes.PastedNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as Windows, a terminal's log or a mail leave them. */
class SavedInputsTest {
  private static final String SLURMD =
      "NodeName=n1 CPUs=8 Boards=1 SocketsPerBoard=1 CoresPerSocket=4 ThreadsPerCore=2"
          + " RealMemory=9000\n";
  private static final String SHOWN =
      """
      NodeName=n1 CoresPerSocket=4
         CPUAlloc=0 CPUTot=8
         RealMemory=32000 Sockets=2 Boards=1 ThreadsPerCore=1
      NodeName=n2 CoresPerSocket=4
         CPUAlloc=0 CPUTot=8
         RealMemory=32000 Sockets=2 Boards=1 ThreadsPerCore=1
      """;
  private static final String TOPOLOGY =
      "SwitchName=a Level=0 LinkSpeed=1 Nodes=n1\nSwitchName=b Level=0 LinkSpeed=1 Nodes=n2\n";

  @TempDir Path folder;

  private Design open(byte[] bytes) throws IOException {
    return DesignOpener.open(List.of(Files.write(folder.resolve("in.txt"), bytes))).design();
  }

  private List<String> texts(byte[] bytes) throws IOException {
    return open(bytes).files().values().stream().map(file -> file.source().text()).toList();
  }

  @ParameterizedTest(name = "input {index}")
  @ValueSource(
      strings = {
        SLURMD,
        SHOWN,
        TOPOLOGY,
        "node\tswitch\nn1\ta\n",
        """
        BlockName=b1 BlockIndex=0 Nodes=n1 BlockSize=1
        BlockName=b2 BlockIndex=1 Nodes=n2 BlockSize=1
        AggregatedBlock=b[1-2] BlockIndex=2 Nodes=n[1-2] BlockSize=2
        """,
        """
        Switch 8 "S-01" # "leaf"
        [1] "H-02"[1]
        Ca 1 "H-02" # "n1 mlx5_0"
        [1] "S-01"[1]
        """
      })
  void eachFormGivesWhatTheCleanOneGives(String text) throws IOException {
    List<String> clean = texts(text.getBytes(UTF_8));
    String crlf = text.replace("\n", "\r\n");

    assertThat(String.join("", clean)).contains("=n");
    assertThat(texts(("\uFEFF" + crlf).getBytes(UTF_16LE))).isEqualTo(clean);
    assertThat(texts(("\033[?2004h[me@head ~]# show\r\n\033[?2004l\r" + crlf).getBytes(UTF_8)))
        .isEqualTo(clean);
    assertThat(texts(("```\n" + text.replace(' ', '\u00A0') + "```\n").getBytes(UTF_8)))
        .isEqualTo(clean);
    assertThat(texts(text.replaceAll("(?m)^", "> ").getBytes(UTF_8))).isEqualTo(clean);
  }

  @ParameterizedTest(name = "input {index}")
  @ValueSource(strings = {SLURMD + "=> " + SLURMD, "=> " + SHOWN, "=> " + TOPOLOGY})
  void aRecordBehindOtherTextIsNotDropped(String text) {
    assertThatThrownBy(() -> open(text.getBytes(UTF_8))).hasMessageContaining(": expected ");
  }

  @ParameterizedTest(name = "input {index}")
  @ValueSource(
      strings = {
        "Configuration data as of 2025-01-01T00:00:00\nClusterName = lab\n",
        "PartitionName=all\n   State=UP TotalCPUs=8 TotalNodes=1\n",
        "{\n \"nodes\": [{\n  \"topology\": \"\"}]}",
        "name: lab\ntopology:\n  nodes:\n    a: {}\n"
      })
  void whatOnlyResemblesSlurmsFilesIsRefused(String text) {
    assertThatThrownBy(() -> open(text.getBytes(UTF_8))).hasMessageEndingWith("cannot be imported");
  }

  @Test
  void aPastedLineIsCleanedToo() {
    assertThat(PastedNode.parse("```\n> " + SLURMD.replace(' ', '\u00A0') + "```"))
        .isEqualTo(PastedNode.parse(SLURMD));
  }

  @Test
  void aTableInACodePageIsRefusedAtItsLine() {
    assertThatThrownBy(() -> open("node,switch\nn1,Süd\n".getBytes(ISO_8859_1)))
        .hasMessageContaining("in.txt:2: is not UTF-8");
  }

  @Test
  void slurmsOwnFilesStayBytes() throws IOException {
    byte[] bytes = "# node, switch, Süd\nSwitchName=a Nodes=n1\n".getBytes(ISO_8859_1);

    assertThat(open(bytes).files().values())
        .singleElement()
        .satisfies(file -> assertThat(file.source().bytes()).isEqualTo(bytes));
  }

  @Test
  void aBrokenWorkbookIsToBeSavedAgain() {
    assertThatThrownBy(() -> open("PK\3\4\24\0".getBytes(ISO_8859_1)))
        .hasMessageContaining("Save the sheet as xlsx or CSV");
  }
}
