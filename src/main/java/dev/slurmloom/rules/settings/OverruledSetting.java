package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A setting that another one switches off. */
final class OverruledSetting implements Rule {
  private static final List<String> OLD_CONTROLLER_KEYS =
      List.of("ControlMachine", "ControlAddr", "BackupController", "BackupAddr");

  @Override
  public Description description() {
    return new Description(
        "overruled-setting",
        Severity.WARNING,
        "Another setting makes Slurm ignore this one",
        """
        With SlurmctldHost set, Slurm ignores ControlMachine, ControlAddr, BackupController and BackupAddr, so a backup controller must be a second SlurmctldHost line. In a partition, AllowAccounts overrules DenyAccounts and AllowQos overrules DenyQos.

        Keep one of the two.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Settings settings = subject.cluster().settings();
    List<Pair> old =
        OLD_CONTROLLER_KEYS.stream().flatMap(key -> settings.pair(key).stream()).toList();
    if (!old.isEmpty()
        && settings.pair("SlurmctldHost").isPresent()
        && subject.release().has(Behaviour.SLURMCTLD_HOST)) {
      findings.accept(
          finding(
                  "SlurmctldHost overrules "
                      + old.stream().map(Pair::key).collect(Collectors.joining(", ")),
                  "Slurm logs \"Ignoring "
                      + old.getFirst().key()
                      + " since SlurmctldHost is set\".")
              .at(old.getFirst().span()));
    }
    for (String what : List.of("Accounts", "Qos")) {
      List<Partition> both =
          subject.cluster().partitions().stream()
              .filter(
                  partition ->
                      allowsSome(partition, what)
                          && partition.attributes().pair("Deny" + what).isPresent())
              .toList();
      if (!both.isEmpty()) {
        findings.accept(
            finding(
                    "Allow"
                        + what
                        + " overrules Deny"
                        + what
                        + " in partition "
                        + Words.brief(both.getFirst().name())
                        + SettingWording.times(both.size()),
                    "Slurm logs \"Deny" + what + " will be ignored\".")
                .at(both.getFirst().attributes().pair("Deny" + what).orElseThrow().span())
                .onPartitions(both.stream().map(Partition::name).toList()));
      }
    }
  }

  private static boolean allowsSome(Partition partition, String what) {
    return partition
        .attributes()
        .text("Allow" + what)
        .filter(list -> !list.equalsIgnoreCase("ALL"))
        .isPresent();
  }
}
