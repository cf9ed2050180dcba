package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.ListOption;
import dev.slurmloom.release.SettingPrerequisite;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A setting that does nothing, because the plugin or setting that it is for is not there. */
final class UnmetPrerequisite implements Rule {
  @Override
  public Description description() {
    return new Description(
        "setting-without-effect",
        Severity.WARNING,
        "A setting does nothing without another",
        """
        Priority weights need priority/multifactor, backfill options need sched/backfill, limits and fair share need slurmdbd, a health check needs an interval, and so on. Slurm starts without them, and mostly logs nothing.
        Set what the message names, or remove the idle setting. Where slurm.conf chooses another plugin outright, this is only a note.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("groups of settings are for something that is switched off");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    ConfFiles files = ConfFiles.slurmConf(cluster);
    Set<Pair> reported = new HashSet<>();
    for (SettingPrerequisite prerequisite : SettingPrerequisite.of(subject.release())) {
      String other = prerequisite.other();
      if (prerequisite.needs().matcher(EffectiveSetting.of(cluster, other)).find()) {
        continue;
      }
      List<Pair> idle =
          asking(files, prerequisite).filter(pair -> !reported.contains(pair)).toList();
      if (!idle.isEmpty() && !files.refuses(other) && !files.mayHide(other)) {
        reported.addAll(idle);
        boolean chosen = !other.endsWith("Flags") && cluster.settings().pair(other).isPresent();
        findings.accept(
            report(prerequisite, idle).withSeverity(chosen ? Severity.INFO : Severity.WARNING));
      }
    }
  }

  private static Stream<Pair> asking(ConfFiles files, SettingPrerequisite prerequisite) {
    Cluster cluster = files.cluster();
    Stream<Pair> global =
        prerequisite.keys().stream()
            .filter(key -> !files.refuses(key))
            .flatMap(key -> cluster.settings().pair(key).stream());
    Stream<Pair> ofPartitions =
        prerequisite.partitionKeys().stream()
            .flatMap(
                key ->
                    cluster.partitions().stream()
                        .flatMap(partition -> partition.attributes().pair(key).stream())
                        .filter(
                            pair ->
                                KeyCatalog.refusal(
                                        KeyScope.PARTITION, key, pair.value(), files.release())
                                    .isEmpty()));
    return Stream.concat(global, ofPartitions)
        .filter(pair -> prerequisite.when().matcher(pair.value()).find());
  }

  private Finding report(SettingPrerequisite prerequisite, List<Pair> idle) {
    List<String> names = idle.stream().map(pair -> named(prerequisite, pair)).distinct().toList();
    return finding(
            String.join(", ", names)
                + (names.size() == 1 ? " does" : " do")
                + " nothing without "
                + prerequisite.needed(),
            prerequisite.loss())
        .at(idle.getFirst().keySpan());
  }

  /** In a list, only the options that were found are idle. */
  private static String named(SettingPrerequisite prerequisite, Pair pair) {
    if (Settings.isRecord(ConfLine.holding(pair))) {
      return pair.key() + " on a partition";
    }
    Matcher found = prerequisite.when().matcher(pair.value());
    return found.find() && found.group().length() > 1 && !ListOption.of(pair.key()).isEmpty()
        ? Words.brief(found.group().split("=", 2)[0]) + " in " + pair.key()
        : pair.key();
  }
}
