package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.GresLine;
import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One mistake, with all the nodes and records that have it. */
final class GresMistake {
  private final Subject subject;
  private final SequencedSet<NodeGres> groups = new LinkedHashSet<>();
  private final Map<GresRecord, List<NodeSet>> records = new LinkedHashMap<>();

  private GresMistake(Subject subject) {
    this.subject = subject;
  }

  /** Mistakes by whatever tells one from another, in the order in which they were first met. */
  static final class Tally<K> {
    private final Subject subject;
    private final Map<K, GresMistake> mistakes = new LinkedHashMap<>();

    Tally(Subject subject) {
      this.subject = subject;
    }

    void add(K kind, NodeGres group, @Nullable GresRecord record) {
      GresMistake mistake = mistakes.computeIfAbsent(kind, _ -> new GresMistake(subject));
      mistake.groups.add(group);
      if (record != null) {
        mistake.records.computeIfAbsent(record, _ -> new ArrayList<>()).add(group.nodes());
      }
    }

    void forEach(BiConsumer<K, GresMistake> action) {
      mistakes.entrySet().stream()
          .limit(MOST_LISTED)
          .forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
    }
  }

  /** One more than a report lists of a kind, so that it still says that more follow. */
  private static final int MOST_LISTED = 1001;

  /** The nodes whose slurmd gets as far as to report its GRES. */
  static List<NodeGres> reporting(Subject subject) {
    return subject.cluster().gres().groups().stream()
        .filter(group -> group.refusal().isEmpty())
        .toList();
  }

  SequencedSet<NodeGres> groups() {
    return groups;
  }

  NodeSet nodes() {
    return NodeSet.unionOf(groups.stream().map(NodeGres::nodes).toList());
  }

  /** The nodes, sorted by something that their groups have. */
  <T> Map<T, NodeSet> nodesBy(Function<NodeGres, T> trait) {
    return groups.stream()
        .collect(
            Collectors.groupingBy(
                trait,
                LinkedHashMap::new,
                Collectors.mapping(
                    NodeGres::nodes,
                    Collectors.collectingAndThen(Collectors.toList(), NodeSet::unionOf))));
  }

  /** The first record that has the mistake. Only for a mistake in records. */
  GresRecord record() {
    return records.keySet().iterator().next();
  }

  Set<GresRecord> records() {
    return records.keySet();
  }

  String hosts() {
    return Words.hosts(subject.nodes().names(nodes()));
  }

  /** The lines that have the mistake, record by record. */
  List<GresLine> lines() {
    return records.entrySet().stream()
        .flatMap(entry -> entry.getKey().linesFor(NodeSet.unionOf(entry.getValue())).stream())
        .toList();
  }

  /**
   * Puts a finding on the nodes, and at one of some keys of the first line, or else at that line.
   */
  Finding onLine(Finding finding, String... keys) {
    return records.isEmpty() ? onNodeLine(finding) : at(lines().getFirst().line(), finding, keys);
  }

  Finding at(ConfLine line, Finding finding, String... keys) {
    Pair pair =
        Stream.of(keys).flatMap(key -> line.pair(key).stream()).findFirst().orElse(line.head());
    return finding.at(pair.span()).onNodes(subject.nodes().names(nodes()));
  }

  /** Puts a finding on the nodes, and at the first one's Gres=. */
  Finding onNodeLine(Finding finding) {
    NodeSet nodes = nodes();
    return finding
        .at(
            subject
                .nodes()
                .groupOf(nodes.first())
                .flatMap(group -> group.attributes().pair("Gres"))
                .map(Pair::span)
                .orElse(null))
        .onNodes(subject.nodes().names(nodes));
  }

  /**
   * Whether the lines can change without touching a node that has the resource and not the mistake.
   */
  boolean ownsItsLines() {
    NodeSet others = NodeSet.unionOf(lines().stream().map(GresLine::nodes).toList()).minus(nodes());
    return subject.cluster().gres().groups().stream()
        .filter(group -> group.nodes().intersects(others))
        .flatMap(group -> group.shares().stream())
        .noneMatch(share -> share.wanted().name().equalsIgnoreCase(record().name()));
  }

  /** A fix that makes one change to each line. No change to gres.conf leaves jobs as they are. */
  Fix fix(String label, BiConsumer<ConfPatch, ConfLine> change) {
    return Fix.unsafe(
        ConfPatch.edit(
            label, (patch, _) -> lines().forEach(line -> change.accept(patch, line.line()))));
  }
}
