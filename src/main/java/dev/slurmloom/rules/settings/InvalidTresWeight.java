package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A list of weights that is not in its notation, or weighs a resource that is not tracked. */
final class InvalidTresWeight implements Rule {
  private static final Set<String> ALWAYS_TRACKED =
      Set.of("cpu", "mem", "energy", "node", "billing", "fs/disk", "vmem", "pages");

  /** Slurm reads as much of a number as there is, and then one letter of a unit. */
  private static final Pattern WEIGHT =
      Pattern.compile("(?i)\\s*+(?>[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?)?([kmgtp].*)?");

  private static final Pattern NAMED = Pattern.compile("(gres|license|bb|fs|ic)/.+");

  @Override
  public Description description() {
    return new Description(
        "invalid-tres-weight",
        Severity.FATAL,
        "A list of TRES weights is malformed, or weighs something that is not tracked",
        """
        TRESBillingWeights, TRESWeights and PriorityWeightTRES hold items such as CPU=1.0,Mem=0.25G,GRES/gpu=2. A GRES, licence, burst buffer, file system or interconnect can be weighed only if AccountingStorageTRES lists it, which takes slurmdbd. With slurmdbd an unlisted one is a warning, because the database may know it from earlier.

        The fix adds the resource to AccountingStorageTRES.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    ConfFiles files = ConfFiles.slurmConf(cluster);
    Set<String> tracked = new HashSet<>(ALWAYS_TRACKED);
    tracked.addAll(
        items(
            cluster.settings().text("AccountingStorageTRES").orElse("").toLowerCase(Locale.ROOT)));
    Set<String> reported = new HashSet<>();
    for (Pair pair : weightLists(cluster)) {
      items(pair.value()).stream()
          .flatMap(item -> judge(files, pair, item, tracked).stream())
          .findFirst()
          .filter(finding -> reported.add(finding.message()))
          .ifPresent(finding -> findings.accept(finding.at(pair.valueSpan())));
    }
  }

  /** The lists that slurmctld reads, each value once. */
  private static List<Pair> weightLists(Cluster cluster) {
    String priority = cluster.settings().plugin("PriorityType");
    boolean multifactor =
        priority.isEmpty()
            ? cluster.release().has(Behaviour.MULTIFACTOR_BY_DEFAULT)
            : priority.equals("multifactor");
    Set<String> values = new HashSet<>();
    return Stream.of(
            Stream.of(cluster.settings().pair("PriorityWeightTRES").filter(_ -> multifactor)),
            cluster.nodes().runs().stream().map(group -> group.attributes().pair("TRESWeights")),
            cluster.partitions().stream()
                .map(partition -> partition.attributes().pair("TRESBillingWeights")))
        .flatMap(pairs -> pairs.flatMap(Optional::stream))
        .filter(pair -> values.add(pair.value()))
        .toList();
  }

  private Optional<Finding> judge(ConfFiles files, Pair pair, String item, Set<String> tracked) {
    int equals = item.indexOf('=');
    if (equals < 1
        || equals == item.length() - 1
        || !WEIGHT.matcher(item.substring(equals + 1)).matches()) {
      return Optional.of(
          refusal(
              files,
              pair.key()
                  + " takes items such as CPU=1.0 or Mem=0.25G, not \""
                  + Words.brief(item)
                  + "\""));
    }
    String resource = item.substring(0, equals).toLowerCase(Locale.ROOT);
    String weighs =
        pair.key() + " weighs \"" + Words.brief(item.substring(0, equals)) + "\", which ";
    if (tracked.contains(resource)) {
      return Optional.empty();
    }
    if (!NAMED.matcher(resource).matches()) {
      return Optional.of(refusal(files, weighs + "is no kind of TRES"));
    }
    if (files.mayHide("AccountingStorageTRES")
        || files.mayHide("AccountingStorageType")
        || isImplied(resource, tracked)) {
      return Optional.empty();
    }
    String message = weighs + "AccountingStorageTRES does not list";
    if (!files.cluster().settings().plugin("AccountingStorageType").equals("slurmdbd")) {
      return Optional.of(refusal(files, message + ", and could not without slurmdbd"));
    }
    return Optional.of(
        finding(
                message,
                "Unless the database knows it from earlier, slurmctld will not start. It logs \"is"
                    + " not a configured TRES type\".")
            .withSeverity(Severity.WARNING)
            .withFix(Fix.unsafe(SettingEdits.addOption("AccountingStorageTRES", resource))));
  }

  /** Tracking GPUs tracks their memory and utilisation too. */
  private static boolean isImplied(String resource, Set<String> tracked) {
    return (resource.equals("gres/gpumem") || resource.equals("gres/gpuutil"))
        && tracked.stream().anyMatch(name -> name.startsWith("gres/gpu"));
  }

  private Finding refusal(ConfFiles files, String message) {
    return files.refusal(this, message, "failed to parse tres weights str");
  }

  private static List<String> items(String list) {
    return Arrays.stream(list.split(",")).filter(item -> !item.isEmpty()).toList();
  }
}
