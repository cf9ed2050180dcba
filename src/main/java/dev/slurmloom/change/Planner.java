package dev.slurmloom.change;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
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
          .forEach(step -> steps.add(Character.toUpperCase(step.charAt(0)) + step.substring(1)));
      steps.add(copy);
      // A slurmd with --conf-server waits for slurmctld, even if it has files of its own.
      List<String> starts = List.of("Restart every slurmd", "Start slurmctld");
      steps.addAll(configless ? starts.reversed() : starts);
    }
    if (before.cluster().hasSlurmConf() && after.cluster().hasSlurmConf()) {
      onlyIn(after, before).forEach(nodes -> steps.add("Start slurmd on " + nodes));
      onlyIn(before, after).forEach(nodes -> steps.add("Stop slurmd on " + nodes));
    }
    return List.copyOf(steps);
  }

  /** The host list, if there is one, of the nodes whose slurmd must run under only one side. */
  private static Stream<String> onlyIn(Configuration side, Configuration other) {
    NodeTable nodes = side.cluster().nodes();
    NodeTable others = other.cluster().nodes();
    List<String> names =
        nodes.names(
            nodes
                .present()
                .filter(
                    node -> {
                      int there = others.indexOf(nodes.name(node));
                      return (there < 0 || !others.present().contains(there))
                          && !nodes.groupOf(node).orElseThrow().state().contains("CLOUD");
                    }));
    return names.isEmpty() ? Stream.empty() : Stream.of(Hostlist.fold(names));
  }
}
