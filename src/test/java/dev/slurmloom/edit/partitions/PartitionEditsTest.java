package dev.slurmloom.edit.partitions;

import static dev.slurmloom.edit.Edited.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Edited;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartitionEditsTest {
  private static final String NODES = "NodeName=n[1-4]\nNodeSet=low Nodes=n[1-2]\n";

  private static String after(String partitions, Edit edit) {
    return Edited.of("slurm.conf", NODES + partitions)
        .after(edit)
        .slurmConf()
        .substring(NODES.length());
  }

  @Test
  void theFirstPartitionIsTheDefaultAndLaterOnesNeverTakeThatOver() {
    assertThat(after("", PartitionEdits.add("p", names("n1"))))
        .isEqualTo("PartitionName=p Nodes=n1 Default=YES\n");
    String inheriting = "PartitionName=DEFAULT Default=YES\nPartitionName=p Nodes=n1\n";
    assertThat(after(inheriting, PartitionEdits.add("q", names("n2"))))
        .endsWith("PartitionName=q Nodes=n2 Default=NO\n");
    assertThat(after(inheriting, PartitionEdits.duplicate("p")))
        .endsWith("PartitionName=p2 Nodes=n1 Default=NO\n");
  }

  @Test
  void allAndNodeSetsAreSpeltOutOnlyWhenTheyMustBe() {
    assertThat(after("PartitionName=p Nodes=ALL\n", PartitionEdits.addNodes("p", names("n1"))))
        .isEqualTo("PartitionName=p Nodes=ALL\n");
    assertThat(after("PartitionName=p Nodes=ALL\n", PartitionEdits.removeNodes("p", names("n2"))))
        .isEqualTo("PartitionName=p Nodes=n[1,3-4]\n");
    assertThat(
            after("PartitionName=p Nodes=low,n4\n", PartitionEdits.removeNodes("p", names("n4"))))
        .isEqualTo("PartitionName=p Nodes=low\n");
    assertThat(
            after("PartitionName=p Nodes=low,n4\n", PartitionEdits.removeNodes("p", names("n1"))))
        .isEqualTo("PartitionName=p Nodes=n[2,4]\n");
  }

  @Test
  void mentionsFollowARenameAndADelete() {
    String text = "SuspendExcParts=p,q\nPartitionName=p Nodes=n1\nPartitionName=q Alternate=p\n";
    assertThat(after(text, PartitionEdits.rename("p", "r"))).isEqualTo(text.replace("=p", "=r"));
    assertThat(after(text, PartitionEdits.delete("p")))
        .isEqualTo("SuspendExcParts=q\nPartitionName=q\n");
  }

  @Test
  void membershipLeavesAlonePartitionsThatHoldOnlySomeOfTheNodes() {
    assertThat(
            after(
                "PartitionName=both Nodes=n[1-3]\nPartitionName=one Nodes=n1\n",
                PartitionEdits.setMembership(names("n[1-2]"), List.of())))
        .isEqualTo("PartitionName=both Nodes=n3\nPartitionName=one Nodes=n1\n");
  }

  @Test
  void valuesThatSlurmWouldRefuseAreRefused() {
    Edited site = Edited.of("slurm.conf", NODES + "PartitionName=p\n");
    assertThat(site.refusal(PartitionEdits.set("p", "MaxTime", "soon"))).contains("soon");
    assertThat(site.refusal(PartitionEdits.rename("p", "default"))).contains("meaning of its own");
    assertThat(site.refusal(PartitionEdits.add("p", List.of()))).contains("already");
  }
}
