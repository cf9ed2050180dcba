package dev.slurmloom.rules.versions;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

final class FederationDatabase implements FederationRule {
  @Override
  public Description description() {
    return new Description(
        "federation-database",
        Severity.ERROR,
        "The members of a federation do not share one slurmdbd",
        """
        Membership is stored in the accounting database, so every member needs \
        AccountingStorageType=accounting_storage/slurmdbd with the same host and port. Host names \
        are compared as written, since nothing is looked up; localhost means the member's own \
        controller. The members need not run the same release.\
        """);
  }

  @Override
  public void check(FederatedClusters siblings, Consumer<FederatedClusters.Fault> faults) {
    for (FederatedClusters.Sibling member : siblings.all()) {
      fault(siblings, member)
          .ifPresent(
              finding -> faults.accept(new FederatedClusters.Fault(member.folder(), finding)));
    }
  }

  /** Unsafe: the jobs on record stay behind in the other database. */
  private static Fix use(String database) {
    return Fix.unsafe(
        Edit.planned(
            "Use the slurmdbd at " + database, _ -> List.of(VersionEdits.useSlurmdbd(database))));
  }

  private Optional<Finding> fault(FederatedClusters siblings, FederatedClusters.Sibling member) {
    Settings settings = member.cluster().settings();
    Optional<String> own = FederatedClusters.databaseOf(member);
    if (own.isEmpty()) {
      Finding alone =
          finding(
                  member.folder() + " does not use slurmdbd",
                  "It cannot learn that it is in the federation, and runs alone. Set"
                      + " AccountingStorageType=accounting_storage/slurmdbd and"
                      + " AccountingStorageHost.")
              .at(settings.pair("AccountingStorageType").map(Pair::valueSpan).orElse(null));
      return Optional.of(
          siblings.database().map(FederationDatabase::use).map(alone::withFix).orElse(alone));
    }
    if (!own.equals(siblings.database())) {
      return Optional.of(
          finding(
                  member.folder()
                      + " uses the slurmdbd at "
                      + own.get()
                      + ", not the one at "
                      + siblings.database().orElseThrow(),
                  "A federation lives in one database. A controller that uses another cannot join"
                      + " it.")
              .at(
                  settings
                      .pair("AccountingStorageHost")
                      .or(() -> settings.pair("AccountingStorageType"))
                      .map(Pair::valueSpan)
                      .orElse(null))
              .withFix(use(siblings.database().orElseThrow())));
    }
    Release shared = siblings.slurmdbd().orElseThrow();
    return member
        .analysis()
        .versions()
        .notes()
        .slurmdbd()
        .filter(stated -> stated != shared)
        .map(
            stated ->
                finding(
                        member.folder()
                            + " notes slurmdbd as "
                            + stated
                            + ", but the federation's is "
                            + shared,
                        "There is one slurmdbd, so one of the two is wrong. The members are checked"
                            + " against "
                            + shared
                            + ".")
                    .withFix(Fix.unsafe(VersionEdits.setSlurmdbd(shared))));
  }
}
