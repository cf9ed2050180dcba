package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.GresShare;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.release.Spelling;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.settings.HiddenSettings;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A resource that GresTypes does not list. */
final class GresNotInTypes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "gres-not-in-types",
        Severity.WARNING,
        "GresTypes does not list a resource",
        """
        A resource exists only if GresTypes lists its name, in the same letter case. Otherwise Slurm drops it from the node's Gres= without a word, and refuses every job that asks for it.
        The fix adds the name, or corrects a Gres= that nearly spells one that is listed.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<String> types = subject.cluster().gres().types();
    // That slurmctld stops at shards without gpu is told with the settings that conflict.
    boolean noGpuToDivide = types.stream().anyMatch(GresShare::dividesGpus);
    GresMistake.Tally<String> unlisted = new GresMistake.Tally<>(subject);
    for (NodeGres group : subject.cluster().gres().groups()) {
      group.unlisted().stream()
          .filter(gres -> !(noGpuToDivide && gres.isGpu()))
          .forEach(gres -> unlisted.add(gres.name(), group, null));
    }
    unlisted.forEach(
        (name, mistake) -> {
          if (!HiddenSettings.inSlurmConf(subject.cluster(), "GresTypes")) {
            findings.accept(unlisted(name, mistake, types));
          }
        });
  }

  private Finding unlisted(String name, GresMistake mistake, List<String> types) {
    Optional<String> meant = Spelling.nearest(name, types);
    Finding finding =
        mistake.onNodeLine(
            finding(
                "GresTypes does not list "
                    + Words.brief(name)
                    + ", so Slurm drops it from "
                    + mistake.hosts(),
                "The nodes run without it, and a job that asks for it is refused with \"Invalid"
                    + " generic resource (gres) specification\"."));
    // Of two spellings, the one that Slurm has a plugin for is the right one.
    if (meant.isPresent() && !name.equals("gpu") && !GresShare.dividesGpus(name)) {
      return finding.withFix(respell(name, meant.get()));
    }
    return finding.withFix(add(name));
  }

  private static Fix add(String name) {
    return Fix.unsafe(
        Edit.planned(
            "Add " + Words.brief(name) + " to GresTypes",
            cluster ->
                List.of(
                    SettingEdits.set(
                        "GresTypes",
                        Stream.concat(
                                cluster.gres().types().stream()
                                    .filter(type -> !type.equalsIgnoreCase(name)),
                                Stream.of(name))
                            .collect(Collectors.joining(","))))));
  }

  private static Fix respell(String name, String meant) {
    Pattern written = Pattern.compile("(?<=^|,)" + Pattern.quote(name) + "(?=$|[:,])");
    return Fix.unsafe(
        ConfPatch.edit(
            "Write " + meant,
            (patch, cluster) ->
                cluster.conf().records("NodeName").stream()
                    .flatMap(line -> line.pair("Gres").stream())
                    .forEach(
                        pair ->
                            patch.setValue(
                                pair,
                                written
                                    .matcher(pair.value())
                                    .replaceAll(Matcher.quoteReplacement(meant))))));
  }
}
