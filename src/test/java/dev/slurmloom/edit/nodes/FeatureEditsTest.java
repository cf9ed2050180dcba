package dev.slurmloom.edit.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureEditsTest {
  private static final Snapshot SITE =
      Snapshot.of(
          Designs.of(
              "slurm.conf",
              Designs.TREE_SETTINGS
                  + """
                  NodeName=DEFAULT Feature=ib
                  NodeName=a[1-2] CPUs=4
                  NodeName=b[1-2] CPUs=4 Feature=ib,old
                  PartitionName=all Nodes=ALL Default=YES
                  """));

  private static List<String> features(Edit edit) {
    NodeTable nodes = SITE.apply(edit).cluster().nodes();
    return nodes.all().stream()
        .mapToObj(node -> String.join(",", nodes.groupOf(node).orElseThrow().features()))
        .toList();
  }

  @Test
  void eachNodeKeepsItsOtherFeatures() {
    assertThat(features(FeatureEdits.change(List.of("a2", "b1"), List.of("big"), List.of())))
        .containsExactly("ib", "ib,big", "ib,old,big", "ib,old");
    assertThat(features(FeatureEdits.change(List.of("a2", "b1"), List.of(), List.of("ib"))))
        .containsExactly("ib", "", "old", "ib,old");
  }

  @ParameterizedTest
  @CsvSource({"old, have the feature old already", "all, all", "a&b, cannot be", "'', Give a name"})
  void aGroupNeedsANameOfItsOwn(String name, String cause) {
    assertThatThrownBy(() -> SITE.apply(FeatureEdits.group(List.of("a1"), name, true, true)))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining(cause);
  }
}
