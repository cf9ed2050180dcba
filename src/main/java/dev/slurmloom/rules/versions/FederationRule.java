package dev.slurmloom.rules.versions;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

/** A mistake that only several clusters together can show. */
interface FederationRule extends Rule {
  void check(FederatedClusters siblings, Consumer<FederatedClusters.Fault> faults);

  /** One cluster has no siblings to disagree with. */
  @Override
  default void check(Subject subject, Consumer<Finding> findings) {}
}
