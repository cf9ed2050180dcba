package dev.slurmloom.rules.versions;

import dev.slurmloom.rules.Rule;
import java.util.List;
import java.util.stream.Stream;

/** The rules of this package. */
public final class VersionRules {
  static final List<FederationRule> OF_FEDERATIONS =
      List.of(new FederationDatabase(), new FederationMembers(), new FederationDifferences());

  public static final List<Rule> ALL =
      Stream.<Rule>concat(
              Stream.of(
                  new IgnoredNotesKey(),
                  new UnreadableVersions(),
                  new VersionOrder(),
                  new VersionWindow(),
                  new MixedVersionsInPartition(),
                  new CheckedAsLaterRelease()),
              OF_FEDERATIONS.stream())
          .toList();

  private VersionRules() {}
}
