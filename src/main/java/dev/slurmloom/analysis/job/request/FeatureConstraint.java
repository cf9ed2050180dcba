package dev.slurmloom.analysis.job.request;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What {@code -C} allows.
 *
 * @param choices the job lies wholly in one of these; there are several only for {@code [a|b]}
 * @param quotas each {@code feature*count}, which the job meets with different nodes
 */
public record FeatureConstraint(List<NodeSet> choices, List<Quota> quotas) {
  public record Quota(NodeSet nodes, int count) {}

  private static final Pattern TOKEN = Pattern.compile("[^&,|()\\[\\]*]+|.");
  private static final int MOST_TOKENS = 500;

  /** Throws {@link JobRejected} for a feature that no node has, or a malformed expression. */
  static FeatureConstraint parse(String expression, Cluster cluster) {
    return expression.isEmpty()
        ? new FeatureConstraint(List.of(cluster.nodes().all()), List.of())
        : new Parser(expression, cluster).constraint();
  }

  /** Slurm reads from left to right: & binds no tighter than |. */
  private static final class Parser {
    private final String expression;
    private final Cluster cluster;
    private final NodeTable nodes;
    private final Deque<String> tokens;
    private final List<Quota> quotas = new ArrayList<>();
    private final List<NodeSet> bracketed = new ArrayList<>();
    private int features;

    Parser(String expression, Cluster cluster) {
      this.expression = expression;
      this.cluster = cluster;
      this.nodes = cluster.nodes();
      this.tokens =
          new ArrayDeque<>(
              TOKEN
                  .matcher(expression.replace(',', '&'))
                  .results()
                  .map(MatchResult::group)
                  .toList());
      require(tokens.size() <= MOST_TOKENS, "it is too long");
    }

    FeatureConstraint constraint() {
      NodeSet plain = nodes.all();
      boolean countOutside = false;
      String operator = "&";
      do {
        require(operator.equals("&") || operator.equals("|"), "& or | is missing");
        if (skip("[")) {
          brackets();
        } else {
          NodeSet term = term();
          countOutside |= count(term);
          plain = operator.equals("&") ? plain.intersect(term) : plain.union(term);
        }
        operator = next();
      } while (!tokens.isEmpty());
      require("&|".contains(operator), "& or | is missing");
      require(
          !countOutside
              || features == 1
              || !cluster.release().has(Behaviour.FEATURE_COUNTS_NEED_BRACKETS),
          "a count beside other features must stand in brackets, as in [a*2&b*2]");
      // A lone count says nothing of the job's other nodes, nor do features beside counts in
      // brackets.
      NodeSet common = quotas.isEmpty() || (countOutside && features > 1) ? plain : nodes.all();
      List<NodeSet> choices =
          bracketed.isEmpty()
              ? List.of(common)
              : quotas.isEmpty() ? bracketed : List.of(NodeSet.unionOf(bracketed));
      return new FeatureConstraint(
          choices.stream().map(common::intersect).toList(), List.copyOf(quotas));
    }

    /** Either {@code [a|b]} with no counts, or {@code [a*1&b*2]} with one on each. */
    private void brackets() {
      require(bracketed.isEmpty(), "only one pair of brackets is allowed");
      boolean counted = false;
      String operator = "";
      do {
        NodeSet term = term();
        boolean hasCount = count(term);
        bracketed.add(term);
        require(
            operator.isEmpty() || hasCount == counted, "count all features in brackets or none");
        counted = hasCount;
        operator = next();
        require(!operator.equals("&") || counted, "& in brackets needs counts, as in [a*2&b*2]");
        require(!operator.equals("|") || !counted, "| in brackets takes no counts");
      } while (operator.equals("&") || operator.equals("|"));
      require(operator.equals("]"), "a bracket is not closed");
    }

    /** A feature, or some in parentheses, which hold neither counts nor more parentheses. */
    private NodeSet term() {
      if (!skip("(")) {
        return feature();
      }
      NodeSet having = feature();
      for (String operator = next(); !operator.equals(")"); operator = next()) {
        require(operator.equals("&") || operator.equals("|"), "parentheses take only & and |");
        having = operator.equals("&") ? having.intersect(feature()) : having.union(feature());
      }
      return having;
    }

    private boolean count(NodeSet term) {
      if (!skip("*")) {
        return false;
      }
      String count = next();
      require(count.matches("0*[1-9]\\d{0,8}"), "a count must be at least 1");
      quotas.add(new Quota(term, Integer.parseInt(count)));
      return true;
    }

    private NodeSet feature() {
      String name = next();
      require(!"&|()[]*".contains(name), "a feature's name is missing, or brackets are nested");
      features++;
      NodeSet having = nodes.withFeature(name);
      if (having.isEmpty()) {
        throw new JobRejected("No node has the feature " + name + ".");
      }
      return having;
    }

    private boolean skip(String token) {
      return token.equals(tokens.peekFirst()) && !next().isEmpty();
    }

    private String next() {
      return tokens.isEmpty() ? "" : tokens.removeFirst();
    }

    private void require(boolean holds, String fault) {
      if (!holds) {
        throw new JobRejected(
            "The constraint " + Words.brief(expression) + " is malformed: " + fault + ".");
      }
    }
  }
}
