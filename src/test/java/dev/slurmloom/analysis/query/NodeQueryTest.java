package dev.slurmloom.analysis.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.importing.state.StateReader;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeQueryTest {
  private static final Snapshot DESIGN =
      Snapshot.of(
          Designs.of(
              "slurm.conf",
              Designs.TREE_SETTINGS
                  + """
                  GresTypes=gpu
                  NodeName=DEFAULT RealMemory=262144
                  NodeName=cn[1-4] CPUs=32 Feature=ib
                  NodeName=gpu0[1-2] CPUs=64 RealMemory=1100000 Gres=gpu:a100:4 Feature=ib,A100 Weight=9
                  NodeName=gpu10 CPUs=128 RealMemory=250000 Gres=gpu:t4:1 State=FUTURE
                  PartitionName=cpu Nodes=cn[1-4] Default=YES
                  PartitionName=gpu Nodes=gpu0[1-2],gpu10
                  """,
              "topology.conf",
"""
SwitchName=l1 Nodes=cn[1-2],gpu01
SwitchName=l2 Nodes=cn[3-4],gpu02
SwitchName=pod Switches=l1
"""));
  private static final Analysis ANALYSIS =
      DESIGN
          .withState(
              StateReader.read(
                  List.of(
                      SourceText.ofText(
                          "out",
"""
NODELIST STATE REASON
cn1 idle none
cn2 drng Bad fan
cn3 idle~ none
gpu01 drain* Xid 79
gpu02 alloc none
""")),
                  DESIGN.cluster(),
                  Instant.EPOCH))
          .analysis();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gpu0*                          | gpu[01-02]
          cn[2-9],gpu?0                  | cn[2-4],gpu10
          ! cn* !gpu10                   | gpu[01-02]
          Partition = gpu                | gpu[01-02,10]
          partition!=gpu                 | cn[1-4]
          feature=a100                   | gpu[01-02]
          gres=gpu                       | gpu[01-02,10]
          gres=gpu:a100                  | gpu[01-02]
          gres=gpu:2                     | gpu[01-02]
          gres=t4                        | gpu10
          gres=gpu:a100:8                | ''
          under=pod                      | cn[1-2],gpu01
          leaf=l[1-2] cpus>=64           | gpu[01-02]
          memory<256G                    | gpu10
          memory<=256GiB cpus=32,64      | cn[1-4]
          memory>1T weight>1 gpus=4      | gpu[01-02]
          state=drained                  | gpu01
          state=drain                    | cn2,gpu01
          state=idle                     | cn1
          state=alloc,powered-down       | cn3,gpu02
          state=out-of-service           | cn[2,4],gpu01
          state=not-listed               | cn4
          state=future                   | gpu10
          reason="bad fan"               | cn2
          """)
  void finds(String query, String nodes) {
    assertThat(DESIGN.cluster().nodes().fold(NodeQuery.answer(query, ANALYSIS).nodes()))
        .isEqualTo(nodes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          colour=red       | there is no key colour
          !partition=gpuu  | there is no partition
          under=nowhere    | there is no switch
          cpus>many        | is not a whole number
          memory>1X        | such as 256G
          feature=a&b      | for both
          feature>1        | takes only =
          state=sleepy     | there is no such state
          state=idle       | the state of the nodes is not known
          cpus>=           | a value is missing
          cn[1-            | cn[1-:
          """)
  void refuses(String query, String cause) {
    assertThatThrownBy(() -> NodeQuery.answer(query, DESIGN.analysis()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void saysWhatNoNodeHas() {
    assertThat(NodeQuery.answer("!feature=h100", ANALYSIS).remarks())
        .containsExactly("!feature=h100: no node has that feature.");
  }

  @Test
  void aBareWordThatNamesNoNodeGetsItsKey() {
    assertThat(NodeQuery.answer("drained gpu ib cn9", ANALYSIS).remarks())
        .containsExactly(
            "drained: no node has that name; try state=drained.",
            "gpu: no node has that name; try gres=gpu or partition=gpu.",
            "ib: no node has that name; try feature=ib.",
            "cn9: no node has that name.");
  }

  @Test
  void findsRacksAndRails() {
    Design cabled =
        DESIGN
            .design()
            .with(
                new DesignFile(
                    SourceText.ofText(
                        "fabric/devices.csv", "name,kind,rack\ncn1,host,B03\ncn2,host,B04\n"),
                    FileRole.DEVICES,
                    null))
            .with(
                new DesignFile(
                    SourceText.ofText(
                        "fabric/cables.csv",
"""
network,a_device,a_port,b_device,b_port
ib,cn1,mlx5_0,l1,1
ib,l1,2,cn2,mlx5_1
"""),
                    FileRole.CABLES,
                    null));
    Analysis analysis = DESIGN.with(cabled).analysis();
    assertThat(NodeQuery.answer("rack=b03", analysis).nodes()).isEqualTo(NodeSet.of(0));
    assertThat(NodeQuery.answer("rail=mlx5_1", analysis).nodes()).isEqualTo(NodeSet.of(1));
  }

  @Test
  void rowsSortByValueAndKnowWhatIsInherited() {
    NodeRows rows = new NodeRows(ANALYSIS, DESIGN.cluster().topologies().standard());
    assertThat(
            rows.sorted(
                rows.nodes().all(),
                List.of(
                    new NodeRows.SortKey(NodeColumn.CPUS, false),
                    new NodeRows.SortKey(NodeColumn.STATE, true))))
        .containsExactly(6, 4, 5, 3, 1, 2, 0);
    assertThat(rows.inherited(0, NodeColumn.MEMORY)).isPresent();
    assertThat(rows.inherited(4, NodeColumn.MEMORY)).isEmpty();
  }
}
