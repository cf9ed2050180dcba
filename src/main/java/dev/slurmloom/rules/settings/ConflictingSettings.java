package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.SettingDependency;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Settings that are each valid, and that Slurm refuses together. */
final class ConflictingSettings implements Rule {
  private static final long DEFAULT_MAX_JOB_ID = 67_043_328;

  @Override
  public Description description() {
    return new Description(
        "conflicting-settings",
        Severity.FATAL,
        "One setting needs or excludes another",
        """
        Slurm refuses some combinations: a PreemptMode without a PreemptType or the reverse, SUSPEND without GANG, a job container without PrologFlags=Contain, MaxNodeCount without cons_tres, the same controller twice, and a few more. The message names both sides.

        Where one more option settles it, the fix adds that option.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ConfFiles files = ConfFiles.slurmConf(subject.cluster());
    Settings settings = subject.cluster().settings();
    for (SettingDependency dependency : SettingDependency.of(subject.release())) {
      settings
          .pair(dependency.key())
          .filter(pair -> breaks(files, dependency, pair))
          .ifPresent(
              pair -> {
                Finding finding =
                    files.refusal(this, dependency.problem(), dependency.logged()).at(pair.span());
                findings.accept(
                    dependency
                        .word()
                        .map(
                            word ->
                                finding.withFix(
                                    Fix.unsafe(SettingEdits.addOption(dependency.other(), word))))
                        .orElse(finding));
              });
    }
    settings
        .pair("FirstJobId")
        .filter(
            _ ->
                settings.number("FirstJobId").orElse(1)
                    > settings.number("MaxJobId").orElse(DEFAULT_MAX_JOB_ID))
        .ifPresent(
            pair ->
                findings.accept(
                    files
                        .refusal(this, "FirstJobId is above MaxJobId", "FirstJobId > MaxJobId")
                        .at(pair.span())));
    checkControllers(files, settings, findings);
  }

  private static boolean breaks(ConfFiles files, SettingDependency dependency, Pair pair) {
    String other = dependency.other();
    return dependency.isBrokenBy(pair.value(), EffectiveSetting.of(files.cluster(), other))
        && !files.refuses(dependency.key())
        && !files.refuses(other)
        && !files.mayHide(other);
  }

  private void checkControllers(ConfFiles files, Settings settings, Consumer<Finding> findings) {
    List<Pair> controllers = settings.all("SlurmctldHost");
    if (controllers.isEmpty()) {
      controllers =
          Stream.of("ControlMachine", "BackupController")
              .flatMap(key -> settings.pair(key).stream())
              .toList();
      settings
          .pair("BackupAddr")
          .filter(_ -> settings.pair("BackupController").isEmpty())
          .ifPresent(
              pair ->
                  findings.accept(
                      files
                          .refusal(
                              this,
                              "BackupAddr needs a BackupController",
                              "BackupAddr specified without BackupController")
                          .at(pair.span())));
      settings
          .pair("ControlMachine")
          .filter(pair -> pair.value().contains(",") && settings.pair("ControlAddr").isEmpty())
          .ifPresent(
              pair ->
                  findings.accept(
                      files
                          .refusal(
                              this,
                              "A ControlMachine of several hosts needs a ControlAddr",
                              "ControlAddr must be specified")
                          .at(pair.span())));
    }
    Set<String> seen = new HashSet<>();
    for (Pair controller : controllers) {
      String host = controller.value().replaceFirst("\\(.*", "");
      if (!seen.add(host) && files.release().has(Behaviour.SLURMCTLD_HOST)) {
        findings.accept(
            files
                .refusal(
                    this,
                    Words.brief(host) + " is named as a controller twice",
                    "Duplicate SlurmctldHost records")
                .at(controller.span()));
        return;
      }
    }
  }
}
