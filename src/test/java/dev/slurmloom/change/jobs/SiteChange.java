package dev.slurmloom.change.jobs;

import dev.slurmloom.change.ChangePlan;
import dev.slurmloom.change.Configuration;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;

/** One change to a small site, against which listings are judged. */
public record SiteChange(Snapshot before, Snapshot after, ChangePlan plan) {
  public static final String SITE =
      """
      ClusterName=site
      SlurmctldHost=head
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core_Memory
      DefMemPerCPU=100
      GresTypes=gpu
      NodeName=n[1-3] CPUs=4 RealMemory=2000
      NodeName=n4 CPUs=4 RealMemory=8000 Features=big
      NodeName=n10 CPUs=4 RealMemory=2000 Gres=gpu:2
      PartitionName=batch Nodes=n[1-4] Default=YES MaxTime=2-0
      PartitionName=interactive Nodes=n[1-4]
      PartitionName=interactive2 Nodes=n1
      PartitionName=gpu Nodes=n10
      """;

  /** Takes pairs of a text in {@link #SITE} and what replaces it. */
  public static SiteChange of(Release release, String... replacements) {
    String changed = SITE;
    for (int i = 0; i < replacements.length; i += 2) {
      changed = changed.replace(replacements[i], replacements[i + 1]);
    }
    Snapshot before = snapshot(SITE, release);
    Snapshot after = snapshot(changed, release);
    return new SiteChange(
        before,
        after,
        ChangePlan.of(
            new Configuration(before.design(), before.cluster()),
            new Configuration(after.design(), after.cluster()),
            false));
  }

  public static SiteChange withoutN4(Release release) {
    return of(release, "NodeName=n4 ", "#", "n[1-4]", "n[1-3]");
  }

  public static SiteChange withoutInteractive(Release release) {
    return of(release, "PartitionName=interactive ", "#");
  }

  public JobImpact on(String listing) {
    return on(listing.getBytes(StandardCharsets.UTF_8));
  }

  public JobImpact on(byte[] listing) {
    return JobImpact.of(
        new ByteArrayInputStream(listing),
        "jobs.txt",
        before.analysis(),
        after.analysis(),
        plan,
        false);
  }

  private static Snapshot snapshot(String conf, Release release) {
    return Snapshot.of(Designs.of("slurm.conf", conf), ReleaseChoice.given(release));
  }
}
