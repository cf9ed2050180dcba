package dev.slurmloom.rules.network;

import dev.slurmloom.rules.Rule;
import java.util.List;

/** The rules of this package. */
public final class NetworkRules {
  public static final List<Rule> ALL =
      List.of(
          new UnreadableRow(),
          new PortUsedTwice(),
          new PortBeyondCount(),
          new FewerUplinks(),
          new WrongRail(),
          new SlowCable(),
          new UncabledNodes(),
          new SharedRackUnit());

  private NetworkRules() {}
}
