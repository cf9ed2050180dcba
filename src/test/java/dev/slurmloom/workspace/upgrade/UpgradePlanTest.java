package dev.slurmloom.workspace.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Noted;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import org.junit.jupiter.api.Test;

class UpgradePlanTest {
  private static UpgradePlan plan(String lines, String notes, Release target) {
    return UpgradePlan.to(target, ClusterSet.of(Snapshot.of(Noted.cluster(lines, notes))));
  }

  @Test
  void aLongWayHasStopsAndEachSettingComesAtItsOwn() {
    UpgradePlan plan =
        plan(
            "AccountingStorageType=accounting_storage/slurmdbd\nSelectType=select/cons_res\n",
            "'release': '22.05'",
            Release.V26_05);

    assertThat(plan.stops())
        .extracting(UpgradePlan.Stop::release)
        .containsExactly(Release.V23_11, Release.V25_05, Release.V26_05);
    assertThat(plan.stops().getFirst().steps())
        .containsExactly(
            "Back up the database, and upgrade slurmdbd from 22.05 to 23.11",
            "Back up StateSaveLocation, and upgrade slurmctld from 22.05 to 23.11",
            "Upgrade slurmd on n[1-4] from 22.05 to 23.11",
            "Upgrade the commands on the login hosts from 22.05 to 23.11");
    assertThat(plan.stops().getFirst().settings())
        .singleElement()
        .extracting(setting -> setting.finding().message())
        .asString()
        .contains("cons_res");
    assertThat(plan.stops().get(1).settings()).isEmpty();
  }

  @Test
  void nodesThatWouldFallOutOfTheWindowCatchUpFirst() {
    UpgradePlan plan =
        plan("", "'release': '23.02', 'versions': {'slurmd': {'22.05': 'n1'}}", Release.V24_11);

    assertThat(plan.stops())
        .extracting(UpgradePlan.Stop::release)
        .containsExactly(Release.V23_02, Release.V24_11);
    assertThat(plan.stops().getFirst().steps())
        .containsExactly("Upgrade slurmd on n1 from 22.05 to 23.02");
  }

  @Test
  void thereIsNoWayBack() {
    assertThat(plan("", "'release': '24.11'", Release.V24_11).stops()).isEmpty();
    assertThatThrownBy(() -> plan("", "'release': '24.11'", Release.V24_05))
        .hasMessageContaining("cannot be downgraded");
  }
}
