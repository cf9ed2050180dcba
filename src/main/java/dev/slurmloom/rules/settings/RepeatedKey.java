package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A key set twice, of which only the last counts. */
final class RepeatedKey implements Rule {
  private static final String CONSEQUENCE =
      "Slurm uses the last value, and logs \"specified more than once, latest value used\".";

  @Override
  public Description description() {
    return new Description(
        "repeated-key",
        Severity.WARNING,
        "A key is set more than once",
        """
        The last value wins, across included files and within one node or partition line; lists are not joined. Only records and SlurmctldHost add up, and from 24.05 the prologs and epilogs. The same value on several lines is only a note.

        Where the key holds a list, the first fix joins the lists. The other removes the values that Slurm does not use. That is safe when they are all the same; otherwise an earlier one may be what you meant.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("keys are set more than once, to the same value");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      for (KeyUse use :
          files.uses(
              each ->
                  each.isTopLevel()
                      && each.is(KeyStatus.CURRENT, subject.release())
                      && !each.known().accumulates(subject.release()))) {
        List<Pair> pairs = inReadingOrder(files, use);
        if (pairs.size() > 1) {
          Pair last = pairs.getLast();
          Edit tidy =
              SettingFixes.edit(
                  "Keep only the last " + use.known().name(),
                  files,
                  (now, patch) -> {
                    List<Pair> all = inReadingOrder(now, use);
                    all.subList(0, Math.max(0, all.size() - 1))
                        .forEach(pair -> SettingFixes.setOrRemove(patch, pair, ""));
                  });
          String message =
              use.known().name()
                  + " is set "
                  + Words.count(pairs.size(), "time")
                  + "; only "
                  + SettingWording.quoted(FileSecrets.shownValue(last))
                  + " at "
                  + last.span()
                  + " counts";
          boolean alike = pairs.stream().allMatch(pair -> pair.value().equals(last.value()));
          Finding finding =
              finding(message, CONSEQUENCE)
                  .withSeverity(alike ? Severity.INFO : Severity.WARNING)
                  .at(pairs.getFirst().span());
          findings.accept(
              joined(files, use.known(), pairs)
                  .map(
                      value ->
                          finding.withFix(
                              Fix.unsafe(
                                  tidy.then(SettingEdits.set(use.known().name(), value))
                                      .named("Join the lists"))))
                  .orElse(finding)
                  .withFix(new Fix(tidy, alike)));
        }
      }
      ConfFiles.grouped(
              files.gather(scan -> scan.overridden), pair -> pair.key().toLowerCase(Locale.ROOT))
          .forEach(same -> findings.accept(onOneLine(files, same)));
    }
  }

  /** All the items of a key that holds a list, if that is more than the last has and is valid. */
  private static Optional<String> joined(ConfFiles files, ConfKey key, List<Pair> pairs) {
    if (files.top() != KeyScope.GLOBAL || !holdsList(key)) {
      return Optional.empty();
    }
    Map<String, String> byName = new LinkedHashMap<>();
    for (Pair pair : pairs) {
      for (String item : items(pair)) {
        byName.put(Settings.lower(item.replaceFirst("=.*|:\\d+$", "")), item);
      }
    }
    return Optional.of(String.join(",", byName.values()))
        .filter(_ -> byName.size() > items(pairs.getLast()).size())
        .filter(
            value ->
                KeyCatalog.refusal(KeyScope.GLOBAL, key.name(), value, files.release()).isEmpty());
  }

  private static boolean holdsList(ConfKey key) {
    return switch (key.type()) {
      case WORDS, LIMITS, LICENSES, PATHS -> true;
      case PLUGINS -> key.name().equals("TaskPlugin");
      case TEXT -> key.name().matches(".*(Parameters|Params|Plugins|Types|TRES|ExcParts)");
      default -> false;
    };
  }

  private static List<String> items(Pair pair) {
    return Arrays.stream(pair.value().split(",")).filter(item -> !item.isEmpty()).toList();
  }

  private static List<Pair> inReadingOrder(ConfFiles files, KeyUse use) {
    String key = use.known().name();
    List<Pair> pairs =
        files.top() == KeyScope.GLOBAL
            ? files.cluster().settings().all(key)
            : files.walk().records(key).stream().map(ConfLine::head).toList();
    // A file that is included twice gives the same pair twice, and that one must stay.
    return pairs.size() < 2
        ? pairs
        : pairs.reversed().stream()
            .distinct()
            .filter(pair -> ConfLine.holding(pair).head().equals(pair))
            .toList()
            .reversed();
  }

  private Finding onOneLine(ConfFiles files, List<Pair> overridden) {
    String key = overridden.getFirst().key();
    Edit tidy =
        SettingFixes.edit(
            "Keep only the last " + key,
            files,
            (now, patch) ->
                now.gather(scan -> scan.overridden).stream()
                    .filter(pair -> pair.is(key))
                    .forEach(pair -> SettingFixes.setOrRemove(patch, pair, "")));
    boolean alike =
        overridden.stream()
            .allMatch(
                pair ->
                    ConfLine.holding(pair).pair(key).orElseThrow().value().equals(pair.value()));
    return finding(
            key + " is set more than once on one line" + SettingWording.times(overridden.size()),
            CONSEQUENCE)
        .at(overridden.getFirst().span())
        .withFix(new Fix(tidy, alike));
  }
}
