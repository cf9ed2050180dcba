package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.change.jobs.SiteChange;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Bytes;
import java.util.List;

/** Any listing of jobs is refused by name, or each job that it names has a cause. */
final class JobListingTarget implements Target {
  private final List<SiteChange> changes =
      List.of(
          SiteChange.withoutN4(Release.V22_05),
          SiteChange.withoutInteractive(Release.V24_11),
          SiteChange.of(Release.V26_05, "2-0", "60"));

  @Override
  public List<String> seeds() {
    return Target.seedsIn("listings.txt");
  }

  @Override
  public void check(String raw) {
    SiteChange change = changes.get(raw.length() % changes.size());
    JobImpact jobs = change.on(Bytes.of(raw));
    assertThat(jobs.groups().stream().flatMap(group -> group.ids().stream()))
        .containsAll(jobs.ended())
        .containsAll(jobs.noLongerFit())
        .containsAll(jobs.notJudged());
    assertThat(jobs.ended().isEmpty() || change.plan().canEndJobs()).isTrue();
  }
}
