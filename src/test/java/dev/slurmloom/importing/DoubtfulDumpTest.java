package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * What a dump or its map leaves in doubt is imported as the InfiniBand tools have it, and named.
 */
class DoubtfulDumpTest {
  private static final String DUMP =
      """
      Switch: 0x000000000000a001 leaf1:
           1    1[  ] ==( 4X 25.78125 Gbps Active/  LinkUp)==>      11    1[  ] "n1 mlx5_0" ( )
           1    4[  ] ==( 4X 25.78125 Gbps Active/  LinkUp)==>      "Port not available"
           1    5[  ] ==(                Down/ Polling)==>             [  ] "" ( )
      CA: n1 mlx5_0:
        0x000000000000b011  11  1[  ] ==( 4X 25.78125 Gbps Active/  LinkUp)==>  1  1[  ] "leaf1" ( )
      """;

  @Test
  void aPortWhosePeerDidNotAnswerIsAFinding() {
    ImportResult imported = Imports.alone(DUMP);

    assertThat(Imports.lines(imported)).containsExactly("SwitchName=leaf1 Nodes=n1");
    assertThat(Snapshot.of(imported.design()).report().findings())
        .extracting(Finding::toString)
        .anyMatch(finding -> finding.contains("leaf1 (port 4)"));
  }

  @Test
  void theFirstNameOfAGuidCountsInOneMapOrSeveral() {
    String first = "0x000000000000b011 \"n2\"\n";
    String second = "0xb011 \"n7\"\n";

    for (ImportResult imported :
        List.of(Imports.alone(DUMP, first + first + second), Imports.alone(DUMP, first, second))) {
      assertThat(Imports.lines(imported)).containsExactly("SwitchName=leaf1 Nodes=n2");
      assertThat(Imports.remarks(imported, ImportRemark.Kind.SECOND_NAME))
          .containsExactly("n7 (0x000000000000b011 is n2)");
    }
  }
}
