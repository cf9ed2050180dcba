package dev.slurmloom.cluster.settings;

import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.syntax.Pair;
import java.util.Optional;

/** cgroup.conf and its includes; both parts are empty if the design has none. */
public record CgroupConf(IncludeWalk walk, Settings settings) {
  public static CgroupConf of(IncludeWalk walk) {
    return new CgroupConf(walk, new Settings(walk.lines()));
  }

  public boolean exists() {
    return !walk.files().isEmpty();
  }

  /** The pair of a switch such as ConstrainCores, if it is on. They are all off by default. */
  public Optional<Pair> switchedOn(String key) {
    return settings.pair(key).filter(pair -> NumberNotation.bool(pair.value()).orElse(false));
  }
}
