package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.ListOption;
import dev.slurmloom.release.OptionFault;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An item of a free list, such as SchedulerParameters, that Slurm does not act on as written. */
final class IgnoredOption implements Rule {
  private static final Pattern ITEM = Pattern.compile("[^,;\\s]+");

  @Override
  public Description description() {
    return new Description(
        "ignored-option",
        Severity.WARNING,
        "An option is misspelt, out of date or in the wrong list",
        """
        Slurm searches SchedulerParameters, SlurmctldParameters, LaunchParameters and their like for the options that it knows, and passes over the rest without a message. So a typing slip, an option of another release, and cloud_dns in CommunicationParameters all do nothing. An option that takes no value is on even as bf_continue=no. One that has become the default is only a note.
        The fix corrects, moves or removes the option. That can switch something on, so it is not applied in bulk. If a plugin of your own reads the option, accept the finding.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("options ask for what Slurm now does anyway");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ConfFiles files = ConfFiles.slurmConf(subject.cluster());
    for (String key : ListOption.keys()) {
      subject
          .cluster()
          .settings()
          .pair(key)
          .filter(_ -> !files.refuses(key))
          .ifPresent(pair -> check(key, pair, subject.release(), findings));
    }
  }

  private void check(String key, Pair pair, Release release, Consumer<Finding> findings) {
    for (String item :
        ITEM.matcher(pair.value()).results().map(MatchResult::group).distinct().toList()) {
      OptionFault.of(key, item, release)
          .ifPresent(
              fault ->
                  findings.accept(
                      report(fault, isDefault(key, item, release))
                          .at(place(pair, item))
                          .withFix(fix(key, item, fault.cure()))));
    }
  }

  private static boolean isDefault(String key, String item, Release release) {
    return ListOption.find(key, item)
        .filter(option -> option.becameDefault() && !option.worksOn(release))
        .isPresent();
  }

  private Finding report(OptionFault fault, boolean isDefault) {
    return isDefault
        ? finding(fault.problem(), "Slurm now does this anyway.").withSeverity(Severity.INFO)
        : finding(fault.problem(), "Slurm starts, but the option does not do what it says.");
  }

  private static Span place(Pair pair, String item) {
    Span value = pair.valueSpan();
    int offset = value.raw().indexOf(item);
    return offset < 0
        ? value
        : value.source().span(value.start() + offset, value.start() + offset + item.length());
  }

  private static Fix fix(String key, String item, OptionFault.Cure cure) {
    String name = nameOf(item);
    Edit edit =
        switch (cure) {
          case OptionFault.Respell(String better) ->
              replace("Write " + nameOf(better), key, item, better);
          case OptionFault.Move(String home) ->
              replace("Move " + name + " to " + home, key, item, "")
                  .then(SettingEdits.addOption(home, item));
          case OptionFault.Drop _ -> replace("Remove " + name, key, item, "");
        };
    return Fix.unsafe(edit);
  }

  private static String nameOf(String item) {
    return Words.brief(item.split("=", 2)[0]);
  }

  /** An empty replacement takes the item out. */
  private static Edit replace(String label, String key, String item, String replacement) {
    return Edit.planned(
        label,
        cluster -> {
          String value =
              ITEM.matcher(cluster.settings().text(key).orElse(""))
                  .results()
                  .map(held -> held.group().equals(item) ? replacement : held.group())
                  .filter(held -> !held.isEmpty())
                  .collect(Collectors.joining(","));
          return List.of(value.isEmpty() ? SettingEdits.unset(key) : SettingEdits.set(key, value));
        });
  }
}
