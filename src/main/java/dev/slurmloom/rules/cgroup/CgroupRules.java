package dev.slurmloom.rules.cgroup;

import dev.slurmloom.rules.Rule;
import java.util.List;

/** The rules of this package. */
public final class CgroupRules {
  public static final List<Rule> ALL =
      List.of(
          new ConstraintNotEnforced(),
          new JobsNotConfined(),
          new CgroupConflict(),
          new IdleCgroupSetting(),
          new ReserveNotEnforced());

  private CgroupRules() {}
}
