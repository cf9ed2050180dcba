package dev.slurmloom.export.rollout;

import java.util.List;
import java.util.stream.Stream;

/** The sacctmgr commands that create a federation; no key of slurm.conf does. */
public final class FederationScript {
  public static final String PATH = "deploy/federation.sh";

  private FederationScript() {}

  public static List<String> commands(String federation, List<String> clusters) {
    return Stream.concat(
            clusters.stream().map(cluster -> "sacctmgr add cluster " + ShellWords.quoted(cluster)),
            Stream.of(
                "sacctmgr add federation "
                    + ShellWords.quoted(
                        Stream.of(federation, "clusters=" + String.join(",", clusters))),
                "sacctmgr show federation"))
        .toList();
  }

  public static String of(String federation, List<String> clusters) {
    return "#!/bin/sh\n"
        + "# Creates the federation. Run it once, as a Slurm administrator; sacctmgr asks"
        + " before each change,\n"
        + "# and passes over a cluster that the database already has.\n"
        + String.join("\n", commands(federation, clusters))
        + "\n";
  }
}
