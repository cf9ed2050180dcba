package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import dev.slurmloom.release.ValueType;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * One pass over a file's lines, which sorts its pairs by key and sets aside what looks wrong. The
 * file keeps it, so that an edit costs nothing in the files that it leaves alone.
 */
final class ConfFileScan {
  private static final class Scans {
    final Map<KeyScope, ConfFileScan> byTop = new ConcurrentHashMap<>();
  }

  final List<KeyUse> uses = new ArrayList<>();
  final List<SyntaxBreak> breaks = new ArrayList<>();

  /** Pairs of a record that a later pair on the same line overrides. */
  final List<Pair> overridden = new ArrayList<>();

  /** Pairs written with += or the like. */
  final List<Pair> operators = new ArrayList<>();

  /** Pairs without a value of their own, which took the next pair for it. */
  final List<Pair> swallowing = new ArrayList<>();

  /** Pairs whose quoted value a comment cuts short. */
  final List<Pair> cut = new ArrayList<>();

  private final KeyScope top;
  private final Map<KeyScope, Map<String, KeyUse>> bySpelling = new EnumMap<>(KeyScope.class);
  private final Map<String, KeyUse> byId = new HashMap<>();
  private final Map<Release, List<FaultyPair>> badValues = new ConcurrentHashMap<>();

  private ConfFileScan(SourceText source, KeyScope top) {
    this.top = top;
    for (ConfLine line : ConfLine.allIn(source)) {
      if (line.include() == null) {
        read(line);
      }
    }
  }

  /** Scans a file whose lines start in the given scope. */
  static ConfFileScan of(SourceText source, KeyScope top) {
    return source
        .derived(Scans.class, _ -> new Scans())
        .byTop
        .computeIfAbsent(top, _ -> new ConfFileScan(source, top));
  }

  List<FaultyPair> badValues(Release release) {
    return badValues.computeIfAbsent(release, this::judge);
  }

  private void read(ConfLine line) {
    List<Pair> pairs = line.pairs();
    KeyScope scope = pairs.isEmpty() ? top : top.after(line.head().key());
    if (!pairs.isEmpty() && isCut(pairs.getLast(), line)) {
      cut.add(pairs.getLast());
    }
    List<SyntaxBreak> found = mayBreak(line, scope) ? SyntaxBreak.in(line, top) : List.of();
    // Words after a quote that a comment has left open are part of that mistake.
    found.stream()
        .filter(each -> cut.isEmpty() || !cut.getLast().span().equals(each.before()))
        .forEach(breaks::add);
    Set<Integer> listItems =
        found.isEmpty()
            ? Set.of()
            : found.stream()
                .filter(each -> each.kind() == SyntaxBreak.Kind.BLANK_IN_LIST)
                .map(each -> each.span().start())
                .collect(Collectors.toSet());
    if (pairs.isEmpty() || (!found.isEmpty() && found.getFirst().before() == null)) {
      return;
    }
    boolean isRecord = file(line.head(), top, line).key() != null && scope != top;
    for (int i = 1; isRecord && i < pairs.size(); i++) {
      if (listItems.isEmpty() || !listItems.contains(pairs.get(i).keyStart())) {
        file(pairs.get(i), scope, line);
      }
    }
  }

  private boolean mayBreak(ConfLine line, KeyScope scope) {
    if (!line.strays().isEmpty() || scope == top) {
      return true;
    }
    for (Pair pair : line.pairs()) {
      if (pair.value().endsWith(",")) {
        return true;
      }
    }
    return false;
  }

  private KeyUse file(Pair pair, KeyScope scope, ConfLine line) {
    Map<String, KeyUse> spellings = bySpelling.computeIfAbsent(scope, _ -> new HashMap<>());
    KeyUse use = spellings.get(pair.key());
    if (use == null) {
      KeyUse fresh =
          new KeyUse(scope, KeyCatalog.find(scope, pair.key()).orElse(null), new ArrayList<>());
      use = byId.computeIfAbsent(scope + pair.key().toLowerCase(Locale.ROOT), _ -> fresh);
      spellings.put(pair.key(), use);
    }
    if (use.pairs().isEmpty()) {
      uses.add(use);
    } else if (use.key() != null && use.pairs().getLast().keyStart() >= line.span().start()) {
      overridden.add(use.pairs().getLast());
    }
    use.pairs().add(pair);
    if (pair.valueStart() - pair.keyEnd() > 1) {
      readOperator(pair, line);
    }
    return use;
  }

  private void readOperator(Pair pair, ConfLine line) {
    String operator = pair.operatorSpan().raw();
    if (!operator.stripLeading().startsWith("=") && operator.matches("(?s)\\s*[-+*/]=.*")) {
      operators.add(pair);
    }
    int equals = pair.value().indexOf('=');
    if (equals > 0
        && !operator.endsWith("=")
        && !pair.valueSpan().raw().startsWith("\"")
        && top.after(line.head().key()) != top
        && KeyCatalog.find(top.after(line.head().key()), pair.value().substring(0, equals))
            .isPresent()) {
      swallowing.add(pair);
    }
  }

  private static boolean isCut(Pair pair, ConfLine line) {
    if (!pair.value().startsWith("\"")) {
      return false;
    }
    String rest = line.span().source().span(pair.valueStart() + 1, line.span().end()).raw();
    int comment = rest.indexOf('#');
    return comment >= 0 && rest.indexOf('"') > comment;
  }

  private List<FaultyPair> judge(Release release) {
    Set<Pair> explained = new HashSet<>(swallowing);
    breaks.stream()
        .filter(each -> each.kind() == SyntaxBreak.Kind.BLANK_IN_LIST)
        .forEach(each -> each.pairBefore().ifPresent(explained::add));
    List<FaultyPair> found = new ArrayList<>();
    for (KeyUse use : uses) {
      ConfKey key = use.key();
      if (key == null
          || !key.status(release).accepted()
          || key.type() == ValueType.RECORD
          // What comes of a wrong AutoDetect depends on the nodes, so it has a rule of its own.
          || key.name().equals("AutoDetect")
          || (key.type() == ValueType.TEXT && !use.isTopLevel())) {
        continue;
      }
      Map<String, Optional<ValueFault>> verdicts = new HashMap<>();
      for (Pair pair : use.pairs()) {
        Optional<ValueFault> fault =
            verdicts.computeIfAbsent(pair.value(), value -> ValueJudge.fault(key, value, release));
        if (fault.isPresent() && !explained.contains(pair)) {
          found.add(new FaultyPair(key, pair, fault.get()));
        }
      }
    }
    return found;
  }
}
