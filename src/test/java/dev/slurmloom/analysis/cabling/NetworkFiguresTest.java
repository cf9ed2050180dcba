package dev.slurmloom.analysis.cabling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.network.Network;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NetworkFiguresTest {
  private static Network ib(String table) {
    return Snapshot.of(Fabrics.withCables(table)).cluster().cabling().network("ib").orElseThrow();
  }

  /** n1 to n4 on two rails, each of two leaves under a spine of its own. */
  private static String twoPlanes() {
    StringBuilder table = new StringBuilder(Fabrics.HEADING);
    for (int rail = 0; rail < 2; rail++) {
      for (int node = 0; node < 4; node++) {
        table.append(
            "ib,n%d,mlx5_%d,leaf%d-%d,%d,400\n"
                .formatted(node + 1, rail, rail, node / 2, node + 1));
      }
      table.append(
          "ib,leaf%1$d-0,9,spine%1$d,1,400\nib,leaf%1$d-1,9,spine%1$d,2,400\n".formatted(rail));
    }
    return table.toString();
  }

  private static NetworkFailure down(String table, String... devices) {
    return new NetworkFailure(ib(table), Set.of(devices), List.of());
  }

  @Test
  void tiersHaveTheirSwitchesCablesAndOversubscription() {
    NetworkFigures figures =
        NetworkFigures.of(ib(Fabrics.twoTiers().replace("spine2,3,400", "spine2,3,100")));
    assertThat(figures.tiers())
        .containsExactly(
            new NetworkFigures.Tier(1, 4, 8, 0, OptionalDouble.of(3200 / 2900.0)),
            new NetworkFigures.Tier(2, 2, 8, 0, OptionalDouble.empty()));
    assertThat(figures.worstLeaf()).contains(new NetworkFigures.Oversubscribed("leaf3", 1.6));
    assertThat(figures.longestPath()).isEqualTo(4);
    assertThat(figures.freePorts()).isEmpty();
  }

  @Test
  void aSpineWithAStorageHostAndALeafWithNoHostsKeepTheirTiers() {
    Network network =
        ib(
            Fabrics.twoTiers()
                + "ib,store,mlx5_0,spine1,9,400\n"
                + "ib,leaf5,3,spine1,5,400\n"
                + "ib,leaf5,4,spine2,5,400\n");
    assertThat(network.tiers().switches(2)).containsExactly("spine1", "spine2");
    assertThat(network.tiers().count()).isEqualTo(2);
  }

  @Test
  void oneSpineOfTwoCutsNobodyOff() {
    NetworkFailure failure = down(Fabrics.twoTiers(), "spine1");
    assertThat(failure.summary())
        .isEqualTo("No host is cut off. n[1-8] keep 50% of their bandwidth.");
    assertThat(failure.losses())
        .containsExactly(
            new NetworkFailure.TierLoss(2, new Bandwidth(3200, false), new Bandwidth(1600, false)));
  }

  @Test
  void aLeafCutsOffItsOwnHostsAndSlowsNoOther() {
    NetworkFailure failure = down(Fabrics.twoTiers(), "leaf1");
    assertThat(failure.cutOff()).containsExactly("n1", "n2");
    assertThat(failure.degraded()).isEmpty();
    assertThat(failure.largestJob(Snapshot.of(Fabrics.withCables(Fabrics.twoTiers())).analysis()))
        .isEqualTo(6);
  }

  @Test
  void hostsWithAnotherRailCarryOn() {
    assertThat(Rails.of(ib(twoPlanes())).names()).containsExactly("mlx5_0", "mlx5_1");
    assertThat(down(twoPlanes(), "leaf0-0").cutOff()).isEmpty();
    assertThat(down(twoPlanes(), "leaf0-0").degraded()).containsExactly("n1", "n2");
    assertThat(down(twoPlanes(), "spine1").cutOff()).isEmpty();
    assertThat(SinglePoints.of(ib(twoPlanes())).switches()).isEmpty();
  }

  @Test
  void noPathCrossesAHost() {
    assertThat(down(twoPlanes(), "leaf0-0", "leaf1-1").cutOff()).hasSize(2);
    String relayed =
        Fabrics.HEADING
            + "ib,n1,a,leaf1,1,1\nib,n2,a,leaf1,2,1\nib,n2,b,leaf2,1,1\nib,n3,a,leaf2,2,1\n";
    assertThat(MaximumFlow.between(ib(relayed), Set.of("n1"), Set.of("n3")).amount()).isZero();
  }

  @Test
  void theFlowIsBoundByTheThinnestCutAndCountsCablesWhereSpeedsAreUnknown() {
    Set<String> from = Set.of("n1", "n2");
    Set<String> to = Set.of("n3", "n4");
    assertThat(MaximumFlow.between(ib(Fabrics.twoTiers()), from, to)).hasToString("800 Gb/s");
    String thin =
        Fabrics.twoTiers()
            .replace("ib,leaf1,3,spine1,1,400\n", "")
            .replace("spine2,4,400", "spine2,4,");
    assertThat(MaximumFlow.between(ib(thin), from, to)).hasToString("1 cable");
  }

  @Test
  void singlePointsAreJustWhatCutsHostsOffWhenItFails() {
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      StringBuilder table = new StringBuilder(Fabrics.HEADING);
      for (int cable = 0; cable < 11; cable++) {
        table.append("ib,n%d,,leaf%d,,1\n".formatted(cable % 8 + 1, random.nextInt(5)));
      }
      for (int cable = 0; cable < 7; cable++) {
        table.append("ib,leaf%d,,leaf%d,,1\n".formatted(random.nextInt(7), random.nextInt(7)));
      }
      Network network = ib(table.toString());
      assertThat(new NetworkFailure(network, Set.of(), List.of()).cutOff())
          .as("seed %d", seed)
          .isEmpty();
      assertThat(SinglePoints.of(network).switches().stream().map(SinglePoints.Point::part))
          .as("seed %d", seed)
          .containsExactlyInAnyOrderElementsOf(
              network.switches().stream()
                  .filter(
                      device ->
                          !new NetworkFailure(network, Set.of(device), List.of())
                              .cutOff()
                              .isEmpty())
                  .toList());
    }
  }

  @Test
  void freePortsAreThoseThatNoNetworkUses() {
    String table =
        Fabrics.twoTiers() + "store,oss1,mlx5_0,leaf1,5,400\n" + "mgmt,leaf1,mgmt0,eth1,swp1,1\n";
    Cabling cabling = Snapshot.of(Fabrics.withLeafPorts(table, 6)).cluster().cabling();

    assertThat(cabling.networks())
        .hasSize(3)
        .allSatisfy(
            network -> assertThat(NetworkFigures.of(network).freePorts("leaf1")).hasValue(1));
    assertThat(DevicePorts.of(cabling, cabling.device("leaf1").orElseThrow()).ports())
        .filteredOn(port -> port.use() == DevicePorts.Use.FREE)
        .extracting(DevicePorts.Port::label)
        .containsExactly("6");
  }

  @Test
  void aSumOfSlowCablesIsShownRounded() {
    assertThat(new Bandwidth(0.1 + 0.1 + 0.1, false)).hasToString("0.3 Gb/s");
  }
}
