package dev.slurmloom.analysis.query;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One term of a query, such as {@code !memory<256G}.
 *
 * @param key in lower case; {@code name} for a bare name
 * @param operator one of {@code = < <= > >=}
 */
record QueryTerm(String written, boolean negated, String key, String operator, String value) {
  private static final int LONGEST = 1 << 20;
  private static final Pattern TERM =
      Pattern.compile(
          "(!\\s*+)?+(?:([A-Za-z_]++)\\s*+(!=|<=|>=|==|=|<|>)\\s*+)?+(\"[^\"]*+\"?|'[^']*+'?|\\S*+)\\s*+");

  static List<QueryTerm> split(String query) {
    if (query.length() > LONGEST) {
      throw new InputException("The query is over the limit of 1 MiB.");
    }
    return TERM.matcher(query.replace('\u00a0', ' ').strip())
        .results()
        .filter(term -> !term.group().isEmpty())
        .map(QueryTerm::of)
        .toList();
  }

  private static QueryTerm of(MatchResult found) {
    String operator = Objects.requireNonNullElse(found.group(3), "=");
    QueryTerm term =
        new QueryTerm(
            found.group().strip(),
            (found.group(1) != null) != operator.equals("!="),
            Objects.requireNonNullElse(found.group(2), "name").toLowerCase(Locale.ROOT),
            operator.matches("[!=]=") ? "=" : operator,
            found.group(4).replaceAll("^[\"']|[\"']$", ""));
    if (term.value.isEmpty()) {
      throw term.wrong("a value is missing");
    }
    if (!term.key.equals("reason") && term.value.matches(".*[=<>!].*")) {
      throw term.wrong("write a term as KEY=VALUE, with a blank before the next");
    }
    return term;
  }

  InputException wrong(String cause) {
    return new InputException(Words.brief(written) + ": " + cause + ".");
  }

  /** The values of which any may hold: commas part them, but not inside a host list's brackets. */
  List<String> choices() {
    if (!operator.equals("=")) {
      throw wrong(key + " is not a number, so it takes only =");
    }
    List<String> choices = new ArrayList<>();
    int start = 0;
    boolean inside = false;
    for (int at = 0; at <= value.length(); at++) {
      char c = at < value.length() ? value.charAt(at) : ',';
      inside = at < value.length() && (c == '[' || (inside && c != ']'));
      if (c == ',' && !inside) {
        choices.add(value.substring(start, at));
        start = at + 1;
      }
    }
    return choices.stream().filter(choice -> !choice.isEmpty()).toList();
  }

  /** The choices as names, host lists and patterns. */
  Predicate<String> names(boolean anyCase) {
    UnaryOperator<String> folded = name -> anyCase ? name.toLowerCase(Locale.ROOT) : name;
    List<String> all;
    try {
      all = Hostlist.expand(folded.apply(String.join(",", choices())));
    } catch (HostlistException e) {
      throw wrong(e.getMessage());
    }
    Set<String> exact = new HashSet<>(all);
    NamePattern[] patterns =
        NamePattern.isWild(value)
            ? all.stream()
                .filter(NamePattern::isWild)
                .map(NamePattern::new)
                .toArray(NamePattern[]::new)
            : new NamePattern[0];
    if (patterns.length > 1000) {
      throw wrong("it is over the limit of 1,000 patterns");
    }
    return given -> {
      String name = folded.apply(given);
      for (NamePattern pattern : patterns) {
        if (pattern.matches(name)) {
          return true;
        }
      }
      return exact.contains(name);
    };
  }

  /** {@code amount} reads one value. */
  DoublePredicate number(ToDoubleFunction<String> amount) {
    if (operator.equals("=")) {
      Set<Double> wanted =
          choices().stream().map(amount::applyAsDouble).collect(Collectors.toSet());
      return wanted::contains;
    }
    double bound = amount.applyAsDouble(value);
    return switch (operator) {
      case "<" -> number -> number < bound;
      case "<=" -> number -> number <= bound;
      case ">" -> number -> number > bound;
      default -> number -> number >= bound;
    };
  }
}
