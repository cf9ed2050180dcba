package dev.slurmloom.rules.cgroup;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.Optional;
import java.util.function.Consumer;

/** Settings of cgroup.conf that Slurm accepts, and then changes or passes over. */
final class IdleCgroupSetting implements Rule {
  private static final int MOST_SWAPPINESS = 100;

  @Override
  public Description description() {
    return new Description(
        "cgroup-setting-ignored",
        Severity.WARNING,
        "A setting of cgroup.conf does not do what it says",
        """
        MemorySwappiness is cut to 100, and works only with cgroup/v1. EnableExtraControllers works only with cgroup/v2. From 25.05, CgroupPlugin=cgroup/v1 is deprecated, which is a note.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Settings cgroup = subject.cluster().cgroup().settings();
    String plugin = cgroup.text("CgroupPlugin").orElse("");
    if (plugin.equals("cgroup/v2")) {
      at(
              cgroup,
              "MemorySwappiness",
              "does nothing with cgroup/v2",
              "Jobs swap as the kernel decides.")
          .ifPresent(findings);
    } else if (cgroup.number("MemorySwappiness").orElse(0) > MOST_SWAPPINESS) {
      at(cgroup, "MemorySwappiness", "is above 100", "Slurm logs an error, and uses 100.")
          .ifPresent(findings);
    }
    if (plugin.equals("cgroup/v1")) {
      at(
              cgroup,
              "EnableExtraControllers",
              "does nothing with cgroup/v1",
              "No controller is enabled.")
          .ifPresent(findings);
      at(
              cgroup,
              "CgroupPlugin",
              "names cgroup/v1, which is deprecated",
              "It still works, and slurmd logs a warning.")
          .filter(_ -> subject.release().has(Behaviour.CGROUP_V1_DEPRECATED))
          .ifPresent(note -> findings.accept(note.withSeverity(Severity.INFO)));
    }
  }

  private Optional<Finding> at(Settings cgroup, String key, String fault, String consequence) {
    return cgroup.pair(key).map(pair -> finding(key + " " + fault, consequence).at(pair.span()));
  }
}
