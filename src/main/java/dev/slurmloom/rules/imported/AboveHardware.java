package dev.slurmloom.rules.imported;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Nodes to which slurm.conf gives more than an imported listing found on them. */
public final class AboveHardware implements Rule {
  private static final Description DESCRIPTION =
      new Description(
          "above-hardware",
          Severity.WARNING,
          "slurm.conf gives nodes more than a listing found on them",
          """
          An imported slurmd -C or scontrol show nodes has less memory, fewer CPUs or fewer of a GRES than slurm.conf. Slurm drains a node that registers with less than it is given, with a reason such as Low RealMemory. SlurmdParameters=config_overrides waives that for memory and CPUs, and node_reg_mem_percent allows a margin of memory.

          The first fix lowers the line to what was listed. If a part has failed, mend the node instead and import a new listing.\
          """);

  private static final Pattern PAIR = Pattern.compile("(\\w+)=(\\S+)");

  /** What a node is given, and the pairs that would bring that down to a listing's. */
  private record Excess(String given, String listed, Map<String, String> lowered) {}

  @Override
  public Description description() {
    return DESCRIPTION;
  }

  /** Whether a node is given more than the listed pairs say: memory, CPUs, or one GRES. */
  public static boolean exceeds(Hardware given, String listed) {
    return excess(given, listed).isPresent();
  }

  /** The pair for a listed count of one GRES, whatever its types. */
  public static String listedGres(String name, long count) {
    return "Gres=" + name + ":" + written(count);
  }

  private static String written(long count) {
    long number = count;
    int steps = 0;
    while (steps < 4 && number >= 1024 && (number % 1024 == 0 || number > 999_999_999)) {
      number = Math.ceilDiv(number, 1024);
      steps++;
    }
    return number + List.of("", "K", "M", "G", "T").get(steps);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<Excess, List<String>> nodes = new LinkedHashMap<>();
    for (ImportRemark remark :
        ImportRemark.stored(subject.design().notes(), ImportRemark.Kind.LESS_HARDWARE)) {
      int node = subject.nodes().indexOf(remark.subject());
      if (node >= 0) {
        excess(subject.nodes().hardware(node), remark.place())
            .ifPresent(
                excess ->
                    nodes.computeIfAbsent(excess, _ -> new ArrayList<>()).add(remark.subject()));
      }
    }
    nodes.forEach((excess, names) -> findings.accept(report(subject, excess, names)));
  }

  private Finding report(Subject subject, Excess excess, List<String> nodes) {
    boolean waived =
        subject.cluster().settings().mentions("SlurmdParameters", "config_overrides")
            && !excess.listed.startsWith("Gres=");
    Finding finding =
        finding(
                "slurm.conf gives "
                    + Words.hosts(nodes)
                    + " "
                    + excess.given
                    + ", but the listing has "
                    + excess.listed,
                waived
                    ? "With config_overrides Slurm hands out what the node does not have."
                    : "Slurm drains a node that registers with less than it is given.")
            .at(
                subject
                    .nodes()
                    .groupOf(subject.nodes().indexOf(nodes.getFirst()))
                    .map(group -> group.attributes().line().span())
                    .orElse(null))
            .onNodes(nodes);
    if (!excess.lowered.isEmpty()) {
      finding =
          finding.withFix(
              Fix.unsafe(
                  NodeEdits.set(nodes, excess.lowered).named("Lower it to " + excess.listed)));
    }
    return finding.withFix(
        Fix.unsafe(
            ImportRemark.forget("Forget the listing", List.of(ImportRemark.Kind.LESS_HARDWARE))));
  }

  private static Optional<Excess> excess(Hardware given, String listed) {
    Map<String, String> pairs = new LinkedHashMap<>();
    PAIR.matcher(listed).results().forEach(pair -> pairs.put(pair.group(1), pair.group(2)));
    if (pairs.containsKey("Gres")) {
      return Gres.parse(pairs.get("Gres")).stream()
          .findFirst()
          .flatMap(found -> gres(given, found));
    }
    if (pairs.containsKey("RealMemory")) {
      return Optional.of(new Excess("RealMemory=" + given.realMemory(), listed, pairs))
          .filter(_ -> given.realMemory() > number(pairs, "RealMemory"));
    }
    long threads = (long) given.sockets() * given.coresPerSocket() * given.threadsPerCore();
    long found =
        Stream.of("Boards", "SocketsPerBoard", "CoresPerSocket", "ThreadsPerCore")
            .mapToLong(key -> number(pairs, key))
            .reduce(1, (a, b) -> a * b);
    pairs.put("Sockets", "");
    return Optional.of(new Excess(Words.count(threads, "hardware thread"), listed, pairs))
        .filter(_ -> pairs.containsKey("CPUs") && threads > found);
  }

  /** The admin's type stays. With several types there is no telling which is short. */
  private static Optional<Excess> gres(Hardware given, Gres found) {
    List<Gres> own =
        Gres.parse(given.gres()).stream().filter(gres -> gres.name().equals(found.name())).toList();
    if (own.stream().mapToLong(Gres::count).sum() <= found.count()) {
      return Optional.empty();
    }
    String lowered =
        given
            .gres()
            .replaceFirst(
                "(?<=^|,)(" + Pattern.quote(found.name()) + "(?::[^,]*)?):\\d+[kKmMgGtT]?(?=,|$)",
                "$1:" + written(found.count()));
    return Optional.of(
        new Excess(
            "Gres=" + given.gres(),
            listedGres(found.name(), found.count()),
            own.size() == 1 && !lowered.equals(given.gres()) ? Map.of("Gres", lowered) : Map.of()));
  }

  private static long number(Map<String, String> pairs, String key) {
    return NumberNotation.integer(pairs.getOrDefault(key, "")).orElse(1);
  }
}
