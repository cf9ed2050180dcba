package dev.slurmloom.network;

import java.util.List;

/** One way in which a network as built differs from its plan. Every name and port is the plan's. */
public sealed interface CableDifference {
  /** The planned cables that it is about. */
  List<Cable> planned();

  /** Planned, and neither of its ports has a cable to anywhere new. */
  record Missing(Cable cable) implements CableDifference {
    @Override
    public List<Cable> planned() {
      return List.of(cable);
    }
  }

  /** Found, and not planned. */
  record Extra(Cable found) implements CableDifference {
    @Override
    public List<Cable> planned() {
      return List.of();
    }
  }

  /** One end is where it should be, and the other is at {@code to} instead of {@code from}. */
  record Moved(Cable cable, CableEnd from, CableEnd to) implements CableDifference {
    @Override
    public List<Cable> planned() {
      return List.of(cable);
    }
  }

  /** Two cables, each of which has an end in the other's port. */
  record Swapped(Moved one, Moved other) implements CableDifference {
    @Override
    public List<Cable> planned() {
      return List.of(one.cable(), other.cable());
    }
  }

  /** In its ports, but it runs slower or on fewer lanes than planned. */
  record Slow(Cable cable, double gbps) implements CableDifference {
    @Override
    public List<Cable> planned() {
      return List.of(cable);
    }
  }
}
