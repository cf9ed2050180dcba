package dev.slurmloom.analysis.query;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The answer to a query such as {@code partition=gpu !state=idle memory>=256G}. All terms must
 * hold.
 *
 * @param remarks on terms that name something which no node has
 */
public record NodeQuery(NodeSet nodes, List<String> remarks) {
  private static final List<String> KEYS =
      List.of(
          "name",
          "partition",
          "feature",
          "gres",
          "under",
          "leaf",
          "rack",
          "rail",
          "state",
          "reason",
          "version",
          "cpus",
          "memory",
          "gpus",
          "weight",
          "sockets",
          "cores",
          "threads");
  private static final Pattern MEMORY =
      Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d{1,9})?)(?:([kmgt])(?:i?b)?)?");

  /** An empty query finds every node. Throws {@link InputException} if a term is wrong. */
  public static NodeQuery answer(String query, Analysis analysis) {
    NodeSet found = analysis.cluster().nodes().all();
    List<String> remarks = new ArrayList<>();
    for (QueryTerm term : QueryTerm.split(query)) {
      NodeSet holds = new Finder(term, analysis, remarks).find();
      found = term.negated() ? found.minus(holds) : found.intersect(holds);
    }
    return new NodeQuery(found, List.copyOf(remarks));
  }

  /** Whether a text is more than names and host lists. */
  public static boolean isMeant(String text) {
    return text.strip().chars().anyMatch(c -> "=<>!*?".indexOf(c) >= 0);
  }

  private record Finder(QueryTerm term, Analysis analysis, List<String> remarks) {
    NodeSet find() {
      Cluster cluster = analysis.cluster();
      NodeTable nodes = cluster.nodes();
      return switch (term.key()) {
        case "name", "node", "nodes" -> named(nodes);
        case "partition", "partitions" ->
            defined(
                "partition",
                cluster.partitions().stream().map(each -> Map.entry(each.name(), each.nodes())));
        case "under" ->
            defined(
                "switch, block, ring or torus",
                units((topology, unit) -> topology.under(unit.name())));
        case "leaf" -> defined("switch, block, ring or torus", units((_, unit) -> unit.nodes()));
        case "feature", "features" -> withFeature(nodes);
        case "gres" -> noted(withGres(nodes), "has that GRES");
        case "rack" ->
            noted(among(NodeGroupings.byRack(cluster)), "is in that rack, by fabric/devices.csv");
        case "rail" ->
            noted(among(NodeGroupings.byRail(cluster)), "has a cable on an adapter of that name");
        case "version" ->
            among(
                analysis.versions().slurmd().entrySet().stream()
                    .collect(Collectors.toMap(each -> each.getKey().label(), Map.Entry::getValue)));
        case "state" -> NodeSet.unionOf(term.choices().stream().map(this::inState).toList());
        case "reason" -> withReason();
        case "cpus", "cpu" -> counting(line -> line.hardware().cpus());
        case "gpus", "gpu" -> counting(line -> line.hardware().gpus());
        case "sockets" -> counting(line -> line.hardware().sockets());
        case "cores" -> counting(line -> line.hardware().cores());
        case "threads" -> counting(line -> line.hardware().threadsPerCore());
        case "weight" -> counting(NodeGroup::weight);
        case "memory", "mem", "realmemory" ->
            measuring(line -> line.hardware().realMemory(), this::mebibytes);
        default ->
            throw term.wrong(
                "there is no key "
                    + Words.brief(term.key())
                    + "; the keys are "
                    + String.join(", ", KEYS));
      };
    }

    /** What sbatch -C takes would find no node here, and after ! all of them. */
    private NodeSet withFeature(NodeTable nodes) {
      NodeSet found = among(NodeGroupings.byFeature(nodes));
      if (found.isEmpty() && term.value().matches(".*[&|].*")) {
        throw term.wrong("write feature=a,b for either, and feature=a feature=b for both");
      }
      return noted(found, "has that feature");
    }

    private NodeSet named(NodeTable nodes) {
      Predicate<String> wanted = term.names(false);
      NodeSet found = nodes.all().filter(node -> wanted.test(nodes.name(node)));
      return found.isEmpty() ? noted(found, "has that name" + otherMeanings(nodes)) : found;
    }

    /** People type "drained gpu" before they know the keys. */
    private String otherMeanings(NodeTable nodes) {
      String word = term.value();
      if (!word.matches("[\\w-]+")) {
        return "";
      }
      List<String> keys = new ArrayList<>();
      if (Stream.of(NodeCondition.values()).anyMatch(each -> each.word().equalsIgnoreCase(word))
          || NodeCondition.ofSlurmWord(word).isPresent()) {
        keys.add("state");
      }
      if (!withGres(nodes).isEmpty()) {
        keys.add("gres");
      }
      if (!among(NodeGroupings.byFeature(nodes)).isEmpty()) {
        keys.add("feature");
      }
      if (analysis.cluster().partitions().stream().anyMatch(each -> each.name().equals(word))) {
        keys.add("partition");
      }
      return keys.isEmpty()
          ? ""
          : keys.stream()
              .map(key -> key + "=" + Words.brief(word))
              .collect(Collectors.joining(" or ", "; try ", ""));
    }

    private NodeSet noted(NodeSet found, String lack) {
      if (found.isEmpty()) {
        remarks.add(Words.brief(term.written()) + ": no node " + lack + ".");
      }
      return found;
    }

    private Stream<Map.Entry<String, NodeSet>> units(
        BiFunction<Topology, TopologyUnit, NodeSet> nodes) {
      return analysis.cluster().topologies().all().stream()
          .flatMap(
              topology ->
                  topology.units().stream()
                      .map(unit -> Map.entry(unit.name(), nodes.apply(topology, unit))));
    }

    /** A slip in a name is refused, since after ! it would find every node. */
    private NodeSet defined(String kind, Stream<Map.Entry<String, NodeSet>> all) {
      Predicate<String> wanted = term.names(false);
      List<NodeSet> found =
          all.filter(each -> wanted.test(each.getKey())).map(Map.Entry::getValue).toList();
      if (found.isEmpty()) {
        throw term.wrong(
            "there is no "
                + kind
                + " of that name"
                + (analysis.cluster().cabling().isSwitch(term.value())
                    ? " in Slurm's files. For a real switch, name the line that stands for it"
                    : ""));
      }
      return NodeSet.unionOf(found);
    }

    private NodeSet among(Map<String, NodeSet> groups) {
      Predicate<String> wanted = term.names(true);
      return NodeSet.unionOf(
          groups.entrySet().stream()
              .filter(each -> wanted.test(each.getKey()) || each.getKey().equals(term.value()))
              .map(Map.Entry::getValue)
              .toList());
    }

    /** As in a job's request, a count is the least that will do. A type may stand alone. */
    private NodeSet withGres(NodeTable nodes) {
      List<Gres> wanted = Gres.parse(String.join(",", term.choices()).toLowerCase(Locale.ROOT));
      return NodeSet.unionOf(
          NodeGroupings.byGres(nodes).entrySet().stream()
              .filter(
                  each ->
                      wanted.stream()
                          .anyMatch(
                              gres ->
                                  holds(Gres.parse(each.getKey().toLowerCase(Locale.ROOT)), gres)))
              .map(Map.Entry::getValue)
              .toList());
    }

    private static boolean holds(List<Gres> owned, Gres wanted) {
      NamePattern name = new NamePattern(wanted.name());
      NamePattern type = new NamePattern(wanted.type());
      return owned.stream()
              .filter(
                  own ->
                      wanted.type().isEmpty()
                          ? name.matches(own.name()) || name.matches(own.type())
                          : name.matches(own.name()) && type.matches(own.type()))
              .mapToDouble(Gres::count)
              .sum()
          >= Math.max(1, wanted.count());
    }

    private NodeSet inState(String written) {
      String word = written.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
      NodeTable nodes = analysis.cluster().nodes();
      return switch (word) {
        case "future" -> nodes.all().minus(nodes.present());
        case "in-service" -> now().inService();
        case "out", "out-of-service" -> now().outOfService();
        case "drain" -> with(NodeCondition.DRAINED).union(with(NodeCondition.DRAINING));
        default ->
            with(
                Stream.of(NodeCondition.values())
                    .filter(each -> each.word().equals(word))
                    .findFirst()
                    .or(() -> NodeCondition.ofSlurmWord(word.replace('-', '_')))
                    .orElseThrow(
                        () ->
                            term.wrong(
                                "there is no such state; the states are in-service, out-of-service,"
                                    + " drain, "
                                    + Stream.of(NodeCondition.values())
                                        .map(NodeCondition::word)
                                        .collect(Collectors.joining(", ")))));
      };
    }

    private NodeSet with(NodeCondition condition) {
      NodeSet unsaid = now().with(NodeCondition.UNAVAILABLE);
      String remark =
          "sinfo -R does not say which of its nodes are down, drained or failing; they are"
              + " state=unavailable. sinfo -R -l says it.";
      if (!unsaid.isEmpty()
          && !condition.isInService()
          && condition != NodeCondition.UNAVAILABLE
          && !remarks.contains(remark)) {
        remarks.add(remark);
      }
      return now().with(condition);
    }

    private NodeSet withReason() {
      NamePattern wanted =
          new NamePattern("*" + String.join(",", term.choices()).toLowerCase(Locale.ROOT) + "*");
      return now()
          .where(
              state ->
                  !state.reason().isEmpty()
                      && wanted.matches(state.reason().toLowerCase(Locale.ROOT)));
    }

    private ClusterNow now() {
      return analysis
          .now()
          .orElseThrow(
              () ->
                  term.wrong(
                      "the state of the nodes is not known. Give what sinfo printed, with --state"
                          + " or the window's Cluster now menu"));
    }

    private NodeSet counting(ToLongFunction<NodeGroup> count) {
      return measuring(
          count,
          text -> {
            if (!text.matches("\\d{1,15}")) {
              throw term.wrong(Words.brief(text) + " is not a whole number");
            }
            return Long.parseLong(text);
          });
    }

    private double mebibytes(String text) {
      Matcher amount = MEMORY.matcher(text);
      if (!amount.matches()) {
        throw term.wrong("give an amount of memory such as 256G, 1.5T, or a number of MiB");
      }
      int steps =
          amount.group(2) == null
              ? 0
              : "kmgt".indexOf(amount.group(2).toLowerCase(Locale.ROOT)) - 1;
      return Double.parseDouble(amount.group(1)) * Math.pow(1024, steps);
    }

    private NodeSet measuring(ToLongFunction<NodeGroup> measure, ToDoubleFunction<String> amount) {
      DoublePredicate wanted = term.number(amount);
      if (!analysis.cluster().hasSlurmConf()) {
        throw term.wrong("the design has no slurm.conf, which would say what the nodes have");
      }
      return NodeSet.unionOf(
          analysis.cluster().nodes().runs().stream()
              .filter(run -> wanted.test((double) measure.applyAsLong(run)))
              .map(NodeGroup::nodes)
              .toList());
    }
  }
}
