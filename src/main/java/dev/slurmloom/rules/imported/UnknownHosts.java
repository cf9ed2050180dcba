package dev.slurmloom.rules.imported;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

/** Hosts of an imported dump or table that slurm.conf does not define. */
final class UnknownHosts implements Rule {
  private static final Description DESCRIPTION =
      new Description(
          "unknown-hosts",
          Severity.WARNING,
          "An imported fabric has hosts that Slurm does not know",
          """
          A host of the dump or table matches no NodeName or NodeHostname, with or without its domain, so it was left out of the topology. That is right for storage and login hosts. For a compute host, add the node or correct its name with a node-name map or a host name pattern, and import again.

          The fix drops the list from slurmloom.json.\
          """);

  @Override
  public Description description() {
    return DESCRIPTION;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<ImportRemark> remarks =
        ImportRemark.stored(subject.design().notes(), ImportRemark.Kind.UNKNOWN_HOST).stream()
            .filter(remark -> subject.nodes().indexOfHost(remark.subject()) < 0)
            .toList();
    List<String> hosts = ImportRemark.subjects(remarks);
    if (!hosts.isEmpty()) {
      findings.accept(
          finding(
                  "The fabric has "
                      + Words.count(hosts.size(), "host")
                      + " that slurm.conf does not define: "
                      + Words.brief(Hostlist.fold(hosts)),
                  "Left out of the topology: " + ImportRemark.list(remarks) + ".")
              .onNodes(hosts)
              .withFix(
                  Fix.unsafe(
                      ImportRemark.forget(
                          "Forget these hosts", List.of(ImportRemark.Kind.UNKNOWN_HOST)))));
    }
  }
}
