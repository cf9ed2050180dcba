package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** SelectTypeParameters that do not suit the SelectType. */
final class SelectParameters implements Rule {
  private static final Pattern UNIT = Pattern.compile("(?i)\\bCR_(CPU|Core|Socket)(_Memory)?\\b");
  private static final String KEY = "SelectTypeParameters";

  @Override
  public Description description() {
    return new Description(
        "select-parameters",
        Severity.FATAL,
        "SelectTypeParameters does not suit SelectType",
        """
        select/linear gives out whole nodes, and refuses CR_CPU, CR_Core and CR_Socket in any form. It is the default up to 23.02. cons_tres and cons_res need one of those three: CR_Memory or CR_LLN alone is refused. From 21.08 they take CR_Core_Memory when the key is absent.

        The fixes select cons_tres, or give out cores. Both change what jobs get.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    ConfFiles files = ConfFiles.slurmConf(cluster);
    if (!cluster.hasSlurmConf()
        || files.refuses(KEY)
        || files.refuses("SelectType")
        || files.mayMean(KEY)
        || files.mayMean("SelectType")) {
      return;
    }
    Optional<Pair> pair = cluster.settings().pair(KEY);
    String value = pair.map(Pair::value).orElse("");
    Matcher unit = UNIT.matcher(value);
    boolean hasUnit = unit.find();
    if (cluster.selectType().equals("linear") && hasUnit) {
      String byDefault =
          cluster.settings().pair("SelectType").isEmpty()
              ? ", the default in " + subject.release() + ","
              : "";
      boolean hasTres =
          KeyCatalog.refusal(KeyScope.GLOBAL, "SelectType", "select/cons_tres", subject.release())
              .isEmpty();
      findings.accept(
          files
              .refusal(
                  this,
                  "select/linear"
                      + byDefault
                      + " gives out whole nodes and does not take "
                      + unit.group(),
                  "Invalid SelectTypeParameters for select/linear")
              .at(pair.orElseThrow().valueSpan())
              .withFix(
                  Fix.unsafe(
                      SettingFixes.set(
                          "SelectType", hasTres ? "select/cons_tres" : "select/cons_res"))));
    } else if (cluster.selectType().startsWith("cons_")
        && !hasUnit
        && (pair.isPresent() || !subject.release().has(Behaviour.CORE_MEMORY_BY_DEFAULT))) {
      String withCores =
          Stream.concat(
                  Stream.of("CR_Core_Memory"),
                  Arrays.stream(value.split(","))
                      .filter(word -> !word.isEmpty() && !word.equalsIgnoreCase("CR_Memory")))
              .collect(Collectors.joining(","));
      findings.accept(
          files
              .refusal(
                  this,
                  "select/"
                      + cluster.selectType()
                      + " needs CR_CPU, CR_Core or CR_Socket in "
                      + KEY,
                  "You need at least CR_(CPU|CORE|SOCKET)*")
              .at(
                  pair.or(() -> cluster.settings().pair("SelectType"))
                      .map(Pair::valueSpan)
                      .orElse(null))
              .withFix(Fix.unsafe(SettingFixes.set(KEY, withCores))));
    }
  }
}
