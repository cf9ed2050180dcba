package dev.slurmloom.change;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks up every difference on every release that a daemon runs; the worst answer counts. */
final class Planner {
  private record Answer(Difference difference, Release release, ChangeRule rule) {
    String reason() {
      return rule.why().isEmpty() ? difference.phrase() : rule.reason();
    }
  }

  private final Configuration before;
  private final Configuration after;
  private final SortedSet<Release> releases;
  private final List<Answer> answers = new ArrayList<>();

  Planner(Configuration before, Configuration after) {
    this.before = before;
    this.after = after;
    this.releases = after.versions().daemons();
  }

  ChangePlan plan(boolean everyHost) {
    if (before.contents().equals(after.contents())) {
      return new ChangePlan(Activation.NONE, releases.first(), List.of(), List.of(), List.of());
    }
    boolean configless = before.cluster().isConfigless() || after.cluster().isConfigless();
    for (Difference difference : Differences.between(before, after)) {
      for (Release release : releases) {
        ChangeTable.rulesFor(difference, release, configless)
            .forEach(rule -> answers.add(new Answer(difference, release, rule)));
      }
    }
    Activation activation =
        answers.stream()
            .map(answer -> answer.rule().activation())
            .max(Comparator.naturalOrder())
            .orElse(Activation.RECONFIGURE);
    Release release =
        answers.stream()
            .filter(answer -> answer.rule().activation() == activation)
            .map(Answer::release)
            .min(Comparator.naturalOrder())
            .orElse(releases.first());
    List<String> reasons =
        answers.stream()
            .filter(answer -> answer.rule().activation() != Activation.RECONFIGURE)
            .map(Answer::reason)
            .distinct()
            .toList();
    return new ChangePlan(activation, release, reasons, steps(activation, everyHost), risks());
  }

  private List<JobRisk> risks() {
    Map<JobRisk, Set<String>> names = new LinkedHashMap<>();
    for (Answer answer : answers) {
      for (JobRisk.Kind kind : answer.rule().jobs()) {
        Set<String> concerned =
            names.computeIfAbsent(
                new JobRisk(kind, List.of(), answer.reason()), _ -> new LinkedHashSet<>());
        if (kind != JobRisk.Kind.RUNNING && kind != JobRisk.Kind.ALL) {
          concerned.addAll(answer.difference().names());
        }
      }
    }
    return names.entrySet().stream()
        .map(
            risk ->
                new JobRisk(
                    risk.getKey().kind(), List.copyOf(risk.getValue()), risk.getKey().cause()))
        .toList();
  }

  private List<String> steps(Activation activation, boolean everyHost) {
    boolean configless = after.cluster().isConfigless();
    String copy =
        configless && !everyHost
            ? "Copy the files to every controller, which serves them to the other hosts"
            : "Copy the files to every host";
    List<String> steps = new ArrayList<>();
    if (activation == Activation.RECONFIGURE) {
      steps.addAll(List.of(copy, "Run scontrol reconfigure"));
    } else {
      steps.add("Stop slurmctld");
      answers.stream()
          .flatMap(answer -> answer.rule().byHand().stream())
          .distinct()
          .forEach(step -> steps.add(Words.capitalised(step)));
      steps.add(copy);
      // A slurmd with --conf-server waits for slurmctld, even if it has files of its own.
      List<String> starts = List.of("Restart every slurmd", "Start slurmctld");
      steps.addAll(configless ? starts.reversed() : starts);
    }
    if (before.cluster().hasSlurmConf() && after.cluster().hasSlurmConf()) {
      NodeTable old = before.cluster().nodes();
      NodeTable now = after.cluster().nodes();
      Predicate<String> ranBefore =
          name -> old.indexOf(name) >= 0 && old.present().contains(old.indexOf(name));
      withSlurmd(now, ranBefore.negate()).forEach(nodes -> steps.add("Start slurmd on " + nodes));
      withSlurmd(old, name -> now.indexOf(name) < 0)
          .forEach(nodes -> steps.add("Stop slurmd on " + nodes));
    }
    return List.copyOf(steps);
  }

  /** The host list, if there is one, of some nodes that are neither FUTURE nor powered by Slurm. */
  private static Stream<String> withSlurmd(NodeTable nodes, Predicate<String> wanted) {
    List<String> names =
        nodes.present().stream()
            .filter(node -> !nodes.groupOf(node).orElseThrow().state().contains("CLOUD"))
            .mapToObj(nodes::name)
            .filter(wanted)
            .toList();
    return names.isEmpty() ? Stream.empty() : Stream.of(Hostlist.fold(names));
  }
}
