package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.release.Spelling;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

final class UnknownYamlKey implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unknown-yaml-key",
        Severity.WARNING,
        "topology.yaml has a key that Slurm ignores",
        """
        Slurm passes over keys that it does not know, and keys are case-sensitive. So a misspelt nodes or \
        children quietly leaves a switch empty. Child switches go under children, not switches.

        The fix writes the key that seems meant. It changes the topology, so it is not applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<List<String>, List<TopologyFlaw>> repeats = new LinkedHashMap<>();
    for (TopologyFlaw flaw : subject.topologies().flaws()) {
      if (flaw.kind() == TopologyFlaw.Kind.YAML_UNKNOWN_KEY) {
        repeats
            .computeIfAbsent(List.of(flaw.span().text(), flaw.cause()), _ -> new ArrayList<>())
            .add(flaw);
      }
    }
    repeats.values().forEach(flaws -> findings.accept(report(flaws)));
  }

  private Finding report(List<TopologyFlaw> flaws) {
    Span first = flaws.getFirst().span();
    String key = first.text();
    List<String> known = List.of(flaws.getFirst().cause().split(","));
    Optional<String> meant =
        key.equalsIgnoreCase("switches") && known.contains("children")
            ? Optional.of("children")
            : Spelling.nearest(key, known);
    Finding finding =
        finding(
                "Slurm ignores the key %s%s%s"
                    .formatted(
                        Words.brief(key),
                        flaws.size() > 1 ? ", used " + Words.count(flaws.size(), "time") : "",
                        meant.map(word -> "; did you mean " + word + "?").orElse("")),
                "Whatever it holds has no effect, and Slurm logs at most \"Ignoring unknown"
                    + " field\". The keys here are "
                    + String.join(", ", known)
                    + ".")
            .at(first);
    return meant.map(word -> finding.withFix(Fix.unsafe(respell(flaws, word)))).orElse(finding);
  }

  private static Edit respell(List<TopologyFlaw> flaws, String key) {
    return ConfPatch.edit(
        "Change to " + key,
        (patch, _) -> flaws.forEach(flaw -> patch.patch().replace(flaw.span(), key)));
  }
}
