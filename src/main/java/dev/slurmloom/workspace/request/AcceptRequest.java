package dev.slurmloom.workspace.request;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.check.Acceptances;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Accepts a finding of a rule, or all of them.
 *
 * @param about names that the finding concerns, a word of its message, or its FILE or FILE:LINE;
 *     empty for any
 */
public record AcceptRequest(String rule, String reason, String about, boolean all)
    implements Request {
  @Override
  public List<Edit> edits(NameLookup names) {
    Snapshot snapshot = names.snapshot();
    List<Finding> standing =
        snapshot.report().findings().stream()
            .filter(finding -> finding.rule().equals(rule))
            .flatMap(
                finding ->
                    about.isEmpty()
                        ? Stream.of(finding)
                        : Acceptances.unfolded(finding, snapshot.design(), snapshot.cluster())
                            .stream())
            .toList();
    List<Report.Accepted> accepted =
        snapshot.report().accepted().stream()
            .filter(each -> each.finding().rule().equals(rule))
            .toList();
    Predicate<Finding> isMeant =
        test(
            Stream.concat(standing.stream(), accepted.stream().map(Report.Accepted::finding))
                .toList());
    List<Finding> meant = standing.stream().filter(isMeant).toList();
    if (meant.size() > 1 && !all) {
      throw NameLookup.several(
          "That could mean "
              + Words.count(meant.size(), "finding")
              + "; choose one with --about NAME or --about FILE:LINE, or give --all",
          lines(meant));
    }
    if (meant.isEmpty() && accepted.stream().map(Report.Accepted::finding).noneMatch(isMeant)) {
      if (!standing.isEmpty()) {
        throw NameLookup.several(
            "No finding of " + rule + " is about " + about + ". It has", lines(standing));
      }
      names.remark("There is no such finding of " + rule + ".");
    }
    meant.forEach(finding -> names.remark("Accepts: " + finding.placedMessage() + "."));
    return meant.stream().map(finding -> Acceptances.accept(finding, reason)).toList();
  }

  /** The words of messages count only if the name is no finding's subject or place. */
  private Predicate<Finding> test(List<Finding> findings) {
    if (about.isEmpty()) {
      return _ -> true;
    }
    List<String> wanted = about.contains(":") ? List.of(about) : NameLookup.expand(about);
    Predicate<Finding> concerns = finding -> subjects(finding).containsAll(wanted);
    Pattern word = Pattern.compile("(?i)(?<![\\w-])" + Pattern.quote(about) + "(?![\\w-])");
    return findings.stream().anyMatch(concerns)
        ? concerns
        : finding -> word.matcher(finding.message()).find();
  }

  private static Set<String> subjects(Finding finding) {
    FindingTarget target = finding.target();
    Set<String> subjects = new HashSet<>();
    Stream.of(target.nodes(), target.units(), target.partitions(), target.devices())
        .forEach(subjects::addAll);
    Span span = finding.span();
    if (span != null) {
      subjects.addAll(List.of(span.file(), span.file() + ":" + span.line()));
    }
    return subjects;
  }

  private static List<String> lines(List<Finding> findings) {
    return findings.stream().map(Finding::placedMessage).toList();
  }
}
