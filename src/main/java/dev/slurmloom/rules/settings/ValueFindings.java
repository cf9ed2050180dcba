package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Turns the faults of values into findings. */
final class ValueFindings {
  private static final BatchableChange.Maker<String> CORRECTING = ValueFindings::correct;

  private ValueFindings() {}

  /** One finding for each mistake whose fault passes the test, as grave as its effect. */
  static void report(
      Rule rule, Subject subject, Predicate<ValueFault> wanted, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      for (List<FaultyPair> mistake : files.mistakes(wanted)) {
        findings.accept(
            corrected(
                mistake, judged(rule, files, mistake).at(mistake.getFirst().pair().valueSpan())));
      }
    }
  }

  private static Finding judged(Rule rule, ConfFiles files, List<FaultyPair> mistake) {
    ValueFault fault = mistake.getFirst().fault();
    String message = SettingWording.of(mistake);
    String logged =
        fault.logged().isEmpty() ? "" : " It logs \"" + Words.brief(fault.logged()) + "\".";
    return switch (fault.effect()) {
      case STOPS_CONTROLLER -> files.refusal(rule, message, fault.logged());
      case STOPS_NODES ->
          rule.finding(message, "slurmctld starts, but slurmd does not, so no job runs." + logged)
              .withSeverity(Severity.ERROR);
      case STOPS_COMMANDS ->
          rule.finding(message, "The daemons start, but sbatch, salloc and srun fail." + logged)
              .withSeverity(Severity.ERROR);
      case NEEDS_OWN_PLUGIN ->
          rule.finding(
                  message,
                  "Unless the site has built this plugin itself, whatever loads it will not start."
                      + logged)
              .withSeverity(Severity.WARNING);
      case IGNORED ->
          rule.finding(message, "Slurm starts, but the value does not do what it says." + logged)
              .withSeverity(Severity.WARNING);
    };
  }

  private static Finding corrected(List<FaultyPair> mistake, Finding finding) {
    List<FaultyPair> curable =
        mistake.stream().filter(bad -> bad.fault().correction().isPresent()).toList();
    if (curable.isEmpty()) {
      return finding;
    }
    String id = mistake.getFirst().mistake();
    List<ValueFault.Correction> corrections =
        curable.stream().map(bad -> bad.fault().correction().orElseThrow()).distinct().toList();
    String key = curable.getFirst().key().name();
    String value = corrections.getFirst().value();
    String label =
        corrections.size() > 1
            ? "Correct each " + key
            : value.isEmpty() ? "Remove " + key : "Write " + key + "=" + Words.brief(value);
    // Where slurmctld starts with the faulty value, jobs get what Slurm makes of it today.
    ValueFault fault = mistake.getFirst().fault();
    boolean unused =
        fault.effect() == ValueFault.Effect.STOPS_CONTROLLER
            || fault.kind() == ValueFault.Kind.WORD_DEFUNCT;
    return finding.withFix(
        new Fix(
            Edit.joinable(label, CORRECTING, id),
            unused && corrections.stream().allMatch(ValueFault.Correction::certain)));
  }

  private static Design correct(Design design, Cluster cluster, List<String> mistakes) {
    Set<String> wanted = Set.copyOf(mistakes);
    Patch patch = new Patch(design);
    ConfFiles.of(cluster).stream()
        .flatMap(files -> files.mistakes(_ -> true).stream())
        .filter(same -> wanted.contains(same.getFirst().mistake()))
        .flatMap(List::stream)
        .forEach(
            bad ->
                bad.fault()
                    .correction()
                    .ifPresent(
                        correction ->
                            SettingFixes.setOrRemove(patch, bad.pair(), correction.value())));
    return patch.apply();
  }
}
