package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.clipboard.Paste;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;

/** Any pasted text is refused, or only adds to the design. */
final class PasteTarget implements Target {
  private final List<Snapshot> designs =
      List.of(
          Snapshot.of(Designs.tree("n[1-4]", "SwitchName=leaf1 Nodes=n[1-4]\n")),
          Snapshot.of(
              Designs.of(
                  "slurm.conf",
                  Designs.TREE_SETTINGS + "NodeName=n[1-4]\nPartitionName=all Nodes=n[1-4]\n",
                  "topology.yaml",
                  "- topology: a\n  block:\n    blocks:\n      - {block: b1, nodes: 'n[1-4]'}\n")));

  @Override
  public List<String> seeds() {
    return Target.seedsIn("pastes.txt");
  }

  @Override
  public void check(String raw) {
    Snapshot before = designs.get(raw.length() % designs.size());
    String topology = before.cluster().topologies().standard().name();
    Paste paste =
        new Paste(before.cluster(), topology, new SourceText("pasted", raw).text(), List.of());
    assertThat(paste.cautions()).allSatisfy(caution -> assertThat(caution).isNotBlank());
    assertThat(paste.summary()).isNotNull();
    Snapshot after = before.apply(paste.edit());
    assertThat(List.of("n1", "n2", "n3", "n4"))
        .allMatch(node -> after.cluster().nodes().indexOf(node) >= 0);
    assertThat(after.cluster().partitions()).anyMatch(partition -> partition.name().equals("all"));
  }
}
