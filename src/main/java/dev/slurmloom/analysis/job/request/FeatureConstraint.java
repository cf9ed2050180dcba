package dev.slurmloom.analysis.job.request;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What {@code -C} allows.
 *
 * @param choices the job lies wholly in one of these; there are several only for {@code [a|b]}
 * @param quotas each {@code feature*count}
 */
public record FeatureConstraint(List<NodeSet> choices, List<Quota> quotas) {
  public record Quota(NodeSet nodes, int count) {}

  private static final Pattern TOKEN = Pattern.compile("[^&,|()\\[\\]*]+|.");
  private static final int MOST_TOKENS = 500;

  /** Throws {@link JobRejected} for a feature that no node has, or a malformed expression. */
  static FeatureConstraint parse(String expression, NodeTable nodes) {
    if (expression.isEmpty()) {
      return new FeatureConstraint(List.of(nodes.all()), List.of());
    }
    Parser parser = new Parser(expression, nodes);
    List<NodeSet> choices = parser.sequence("");
    return new FeatureConstraint(choices, List.copyOf(parser.quotas));
  }

  /** Slurm reads from left to right: & binds no tighter than |. */
  private static final class Parser {
    private final String expression;
    private final NodeTable nodes;
    private final Deque<String> tokens;
    private final List<Quota> quotas = new ArrayList<>();

    Parser(String expression, NodeTable nodes) {
      this.expression = expression;
      this.nodes = nodes;
      this.tokens =
          new ArrayDeque<>(TOKEN.matcher(expression).results().map(MatchResult::group).toList());
      if (tokens.size() > MOST_TOKENS) {
        throw malformed();
      }
    }

    List<NodeSet> sequence(String closer) {
      List<NodeSet> left = term(closer);
      for (String operator = next(); !operator.equals(closer); operator = next()) {
        int quotasBefore = quotas.size();
        List<NodeSet> right = term(closer);
        boolean counted = closer.equals("]") && quotas.size() > quotasBefore;
        left =
            switch (operator) {
              case "|" ->
                  closer.equals("]")
                      ? Stream.concat(left.stream(), right.stream()).toList()
                      : combine(left, right, NodeSet::union);
              case "&", "," -> combine(left, right, counted ? NodeSet::union : NodeSet::intersect);
              default -> throw malformed();
            };
      }
      return left;
    }

    private List<NodeSet> term(String closer) {
      String token = next();
      List<NodeSet> choices =
          switch (token) {
            case "(" -> sequence(")");
            case "[" -> sequence("]");
            default -> List.of(feature(token));
          };
      if (!"*".equals(tokens.peekFirst())) {
        return choices;
      }
      next();
      quotas.add(
          new Quota(
              NodeSet.unionOf(choices), (int) Gres.count(next()).orElseThrow(this::malformed)));
      // A count outside brackets says nothing of the job's other nodes.
      return closer.equals("]") ? choices : List.of(nodes.all());
    }

    private NodeSet feature(String name) {
      if (name.isEmpty() || "&,|)]*".contains(name)) {
        throw malformed();
      }
      NodeSet having = nodes.withFeature(name);
      if (having.isEmpty()) {
        throw new JobRejected("No node has the feature " + name + ".");
      }
      return having;
    }

    private List<NodeSet> combine(
        List<NodeSet> left, List<NodeSet> right, BinaryOperator<NodeSet> how) {
      if (left.size() > 1 && right.size() > 1) {
        throw malformed();
      }
      return left.stream()
          .flatMap(one -> right.stream().map(other -> how.apply(one, other)))
          .toList();
    }

    private String next() {
      return tokens.isEmpty() ? "" : tokens.removeFirst();
    }

    private JobRejected malformed() {
      return new JobRejected("The constraint " + Words.brief(expression) + " is malformed.");
    }
  }
}
