package dev.slurmloom.rules.topology;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

final class YamlNotRead implements Rule {
  @Override
  public Description description() {
    return new Description(
        "yaml-not-read",
        Severity.WARNING,
        "This release does not read topology.yaml",
        """
        Releases before 25.05 never look at topology.yaml. They go by TopologyPlugin and topology.conf, or \
        use no topology. After an upgrade the file takes over without a message, so keep it current or delete it.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    if (!subject.release().has(Behaviour.TOPOLOGY_YAML)) {
      subject
          .design()
          .file(FileRole.TOPOLOGY_YAML)
          .map(
              file ->
                  finding(
                          "Slurm " + subject.release() + " does not read topology.yaml",
                          "It %s, and logs nothing. From %s this file takes over."
                              .formatted(
                                  subject.topologies().readsConf()
                                      ? "goes by topology.conf"
                                      : "places jobs without a topology",
                                  Behaviour.TOPOLOGY_YAML.since()))
                      .at(file.source().span(0, 0)))
          .ifPresent(findings);
    }
  }
}
