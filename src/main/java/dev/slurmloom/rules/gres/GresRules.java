package dev.slurmloom.rules.gres;

import dev.slurmloom.rules.Rule;
import java.util.List;

/** The rules of this package. */
public final class GresRules {
  public static final List<Rule> ALL =
      List.of(
          new GresNotInTypes(),
          new RefusedGres(),
          new GresNotCovered(),
          new GresCountDiffers(),
          new UnusedGresLine(),
          new InvalidGresCores(),
          new InvalidGresLinks(),
          new IgnoredAutoDetect(),
          new AutoDetectOnCloud());

  private GresRules() {}
}
