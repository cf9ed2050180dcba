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
    List<ConfLine> lines = ConfLine.allIn(source);
    for (int next = 0; next < lines.size(); ) {
      ConfLine line = lines.get(next++);
      int doubts = breaks.size() + overridden.size();
      List<KeyUse> filed = line.include() == null ? read(line) : List.of();
      if (line.isPlain() && doubts == breaks.size() + overridden.size()) {
        next += fileAlike(lines.subList(next, lines.size()), line, filed);
      }
    }
  }

  /**
   * Files the lines that follow a sound one with the same keys, and returns their number. They are
   * as sound, and a file may have 65,000.
   */
  private static int fileAlike(List<ConfLine> following, ConfLine sound, List<KeyUse> filed) {
    List<ConfLine> unlike = new ArrayList<>();
    ConfLine above = sound;
    int count = 0;
    for (ConfLine line : following) {
      if (!line.isCopyOf(above)) {
        if (!line.isPlain() || !line.hasKeysOf(above)) {
          break;
        }
        unlike.add(line);
      }
      above = line;
      count++;
    }
    List<ConfLine> alike = following.subList(0, count);
    for (int i = 0; count > 0 && i < filed.size(); i++) {
      filed.get(i).add(alike, i == 0 ? alike : unlike, i);
    }
    return count;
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

  /** Returns the uses under which it has filed the pairs. */
  private List<KeyUse> read(ConfLine line) {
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
      return List.of();
    }
    List<KeyUse> filed = new ArrayList<>(List.of(file(line, 0, top)));
    boolean isRecord = filed.getFirst().key() != null && scope != top;
    for (int i = 1; isRecord && i < pairs.size(); i++) {
      if (listItems.isEmpty() || !listItems.contains(pairs.get(i).keyStart())) {
        filed.add(file(line, i, scope));
      }
    }
    return filed;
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

  private KeyUse file(ConfLine line, int position, KeyScope scope) {
    Pair pair = line.pairs().get(position);
    Map<String, KeyUse> spellings = bySpelling.computeIfAbsent(scope, _ -> new HashMap<>());
    KeyUse use = spellings.get(pair.key());
    if (use == null) {
      use =
          byId.computeIfAbsent(
              scope + pair.key().toLowerCase(Locale.ROOT),
              _ -> {
                uses.add(new KeyUse(scope, KeyCatalog.find(scope, pair.key()).orElse(null)));
                return uses.getLast();
              });
      spellings.put(pair.key(), use);
    }
    if (use.key() != null) {
      use.lastOn(line).ifPresent(overridden::add);
    }
    List<ConfLine> alone = List.of(line);
    use.add(alone, alone, position);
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
      Map<String, ValueFault> faults = new HashMap<>();
      for (String value : use.values()) {
        ValueJudge.fault(key, value, release).ifPresent(fault -> faults.put(value, fault));
      }
      for (Pair pair : faults.isEmpty() ? List.<Pair>of() : use.pairs()) {
        ValueFault fault = faults.get(pair.value());
        if (fault != null && !explained.contains(pair)) {
          found.add(new FaultyPair(key, pair, fault));
        }
      }
    }
    return found;
  }
}
