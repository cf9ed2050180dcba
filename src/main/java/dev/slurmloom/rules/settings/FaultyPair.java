package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.syntax.Pair;

/** One pair whose value has a fault. */
record FaultyPair(ConfKey key, Pair pair, ValueFault fault) {
  /** The same for all the values that come of one mistake, such as every size with a unit. */
  String mistake() {
    boolean notation =
        switch (fault.kind()) {
          case NUMBER, OCTAL, BOOLEAN, TIME, MALFORMED -> true;
          default -> false;
        };
    return String.join(
        "\n",
        key.scope().name(),
        key.name(),
        fault.kind().name(),
        fault.effect().name(),
        notation ? "" : fault.problem());
  }
}
