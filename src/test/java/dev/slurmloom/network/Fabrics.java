package dev.slurmloom.network;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;

/** Small designs with cables. */
public final class Fabrics {
  public static final String HEADING = "network,a_device,a_port,b_device,b_port,gbps\n";

  private Fabrics() {}

  /** A sound slurm.conf with the nodes n1 to n8, and this as cables.csv. */
  public static Design withCables(String table) {
    return Design.EMPTY
        .with(
            DesignFile.of(
                FileRole.SLURM_CONF,
                """
                ClusterName=test
                SlurmctldHost=head
                DefMemPerCPU=1000
                NodeName=n[1-8] CPUs=4 RealMemory=8000
                PartitionName=all Nodes=ALL Default=YES
                """))
        .with(DesignFile.of(FileRole.CABLES, table));
  }

  /** n1 to n8 on four leaves, each of which has one cable to each of two spines. */
  public static String twoTiers() {
    StringBuilder table = new StringBuilder(HEADING);
    for (int node = 0; node < 8; node++) {
      table.append("ib,n%d,mlx5_0,leaf%d,%d,400\n".formatted(node + 1, node / 2 + 1, node % 2 + 1));
    }
    for (int leaf = 1; leaf <= 4; leaf++) {
      for (int spine = 1; spine <= 2; spine++) {
        table.append("ib,leaf%d,%d,spine%d,%d,400\n".formatted(leaf, 2 + spine, spine, leaf));
      }
    }
    return table.toString();
  }

  /** The same as {@link #withCables}, where leaf1 is known to have so many ports. */
  public static Design withLeafPorts(String table, int ports) {
    return withCables(table)
        .with(DesignFile.of(FileRole.DEVICES, "name,kind,ports\nleaf1,switch," + ports + "\n"));
  }
}
