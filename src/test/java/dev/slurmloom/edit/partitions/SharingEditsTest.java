package dev.slurmloom.edit.partitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.MixedCluster;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.analysis.sharing.SharingPolicy;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharingEditsTest {
  private static final String LINE = "PartitionName=p Nodes=a,b,c Default=YES";

  private static String after(Snapshot before, Edit edit) {
    Snapshot after = before.apply(edit);
    assertThat(after.report().has(Severity.ERROR)).isFalse();
    return Designs.text(after.design(), "slurm.conf");
  }

  private static Snapshot of(String conf, Release release) {
    return MixedCluster.ofConf(conf + "\n", release).snapshot();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WHOLE_NODES    | V24_11 | OverSubscribe=EXCLUSIVE
          WHOLE_NODES    | V26_05 | Exclusive=NODE
          BY_CORE        | V24_11 | DefMemPerCPU=2048
          OVERSUBSCRIBED | V24_11 | OverSubscribe=FORCE:2 DefMemPerCPU=1024
          ONE_USER       | V24_11 | ExclusiveUser=YES DefMemPerCPU=2048
          ONE_USER       | V26_05 | Exclusive=USER DefMemPerCPU=2048
          FORCE_ONE      | V22_05 | OverSubscribe=FORCE:1 DefMemPerCPU=2048
          """)
  void writesTheReleasesKeys(SharingPolicy intent, Release release, String keys) {
    assertThat(after(of(MixedCluster.CONF + LINE, release), SharingEdits.share("p", intent, 2)))
        .isEqualTo(MixedCluster.CONF + LINE + " " + keys + "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "PartitionName=DEFAULT OverSubscribe=EXCLUSIVE\n",
        "PartitionName=DEFAULT Shared=FORCE:3\n",
        "SelectType=select/linear\nSelectTypeParameters=CR_Memory\n",
        "SelectTypeParameters=CR_Socket\n"
      })
  void everyIntentCanBeReachedFromEveryOther(String setting) {
    for (Release release : List.of(Release.V22_05, Release.V26_05)) {
      for (SharingPolicy from : SharingPolicy.values()) {
        Snapshot start =
            of(MixedCluster.CONF + setting + LINE, release).apply(SharingEdits.share("p", from, 2));
        for (SharingPolicy to : SharingPolicy.values()) {
          Snapshot end = start.apply(SharingEdits.share("p", to, 2));
          Partition partition = end.cluster().partitions().getFirst();
          assertThat(end.report().loads()).isTrue();
          assertThat(
                  SharingPolicy.of(
                      SelectMode.of(end.cluster(), partition),
                      PartitionSharing.of(end.cluster(), partition)))
              .as(from + " on " + release)
              .contains(to);
        }
      }
    }
  }

  @Test
  void leavingLinearKeepsTheOtherPartitionsWhole() {
    String linear =
        MixedCluster.CONF
            .replace("cons_tres", "linear")
            .replace("SelectTypeParameters=CR_Core_Memory\n", "");
    assertThat(
            after(
                of(linear + LINE + "\nPartitionName=q Nodes=h", Release.V24_11),
                SharingEdits.share("p", SharingPolicy.BY_CORE, 1)))
        .contains(
            "select/cons_tres\nSelectTypeParameters=CR_Core\n",
            LINE + "\n",
            "Nodes=h OverSubscribe=EXCLUSIVE");
  }

  @Test
  void splitsByIslandAndByNodeType() {
    assertThat(
            Designs.text(
                Snapshot.of(Designs.sample("campus"))
                    .apply(PartitionSplits.byIsland("all"))
                    .design(),
                "slurm.conf"))
        .containsPattern(
            "PartitionName=all Nodes=cn\\[001-166],gpu\\[01-16] .*\n"
                + "PartitionName=all-\\w+ Nodes=old\\[01-40] DefMemPerCPU=3200 MaxTime=04:00:00");
    assertThat(
            after(
                of(MixedCluster.CONF + LINE + " DefMemPerCPU=2048 MaxTime=60", Release.V24_11),
                PartitionSplits.byFamily("p")))
        .endsWith(
            """
            PartitionName=p-12c24g Nodes=a DefMemPerCPU=2048 MaxTime=60
            PartitionName=p-20c64g Nodes=b DefMemPerCPU=3276 MaxTime=60
            PartitionName=p-24c256g Nodes=c DefMemPerCPU=10922 MaxTime=60
            """);
  }
}
