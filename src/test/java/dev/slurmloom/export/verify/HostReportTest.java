package dev.slurmloom.export.verify;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import org.junit.jupiter.api.Test;

class HostReportTest {
  @Test
  void aLoggedOrMailedReportGivesWhatTheCleanOneGives() {
    String line = "n1: " + "a".repeat(64) + "  /etc/slurm/slurm.conf\n";
    var clean = HostReport.read(SourceText.ofText("f", line)).answers();

    assertThat(clean).containsOnlyKeys("n1");
    for (String raw :
        new String[] {
          Bytes.encode("\033[?2004h# clush\r\n\033[?2004l\r" + line),
          Bytes.encode("> " + line.replace(' ', '\u00A0')),
          Bytes.raw(("\uFEFF" + line).getBytes(UTF_16LE))
        }) {
      assertThat(HostReport.read(new SourceText("f", raw)).answers()).isEqualTo(clean);
    }
  }
}
