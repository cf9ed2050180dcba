package dev.slurmloom.report;

import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.change.jobs.JobImpact.Group;
import dev.slurmloom.change.jobs.JobImpact.Kind;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a change does to the listed jobs, for people: by cause, and with long lists folded. */
public final class JobImpactText {
  private static final int IDS_SHOWN = 12;
  private static final int CAUSES_SHOWN = 20;

  private record Section(String title, List<String> items) {}

  /** A command, after the words that say what it is for. */
  private record Advice(String purpose, String command) {}

  private JobImpactText() {}

  public static String text(JobImpact jobs, boolean canEndJobs, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    for (Section section : sections(jobs)) {
      out.append(terminal.bold(section.title + ":")).append('\n');
      out.append(Terminal.lines("  ", section.items)).append('\n');
    }
    out.append(terminal.bold(summary(jobs, canEndJobs))).append('\n');
    advice(jobs, canEndJobs).forEach(one -> out.append(one.purpose + "\n  " + one.command + "\n"));
    return out.toString();
  }

  public static String markdown(JobImpact jobs, boolean canEndJobs) {
    return Stream.of(
                sections(jobs).stream()
                    .map(section -> Markdown.list(section.title, "-", section.items)),
                Stream.of(Markdown.text(summary(jobs, canEndJobs)) + "\n\n"),
                advice(jobs, canEndJobs).stream()
                    .map(one -> one.purpose + "\n\n```sh\n" + one.command + "\n```\n\n"))
            .flatMap(part -> part)
            .collect(Collectors.joining())
            .stripTrailing()
        + "\n";
  }

  private static List<Section> sections(JobImpact jobs) {
    return Stream.of(
            section("Jobs that would be killed or requeued", jobs.groups(Kind.ENDED)),
            section("Jobs that would no longer fit", jobs.groups(Kind.NO_LONGER_FITS)),
            section(
                "Not judged whether they would be lost",
                Stream.of(Kind.MAY_END, Kind.PRESUMED_TO_LIVE)
                    .flatMap(kind -> jobs.groups(kind).stream())
                    .toList()),
            section("Not judged whether they would still fit", jobs.groups(Kind.FIT_UNKNOWN)))
        .filter(section -> !section.items.isEmpty())
        .toList();
  }

  private static Section section(String title, List<Group> groups) {
    List<String> items = new ArrayList<>();
    groups.stream().limit(CAUSES_SHOWN).forEach(group -> items.add(item(group)));
    if (groups.size() > CAUSES_SHOWN) {
      items.add(Words.count(groups.size() - CAUSES_SHOWN, "more cause") + ".");
    }
    return new Section(title, items);
  }

  private static String item(Group group) {
    List<String> ids = group.ids();
    return Words.count(ids.size(), "job")
        + " "
        + group.cause()
        + ": "
        + Words.firstFew(ids, IDS_SHOWN, Words::brief)
        + "."
        + (group.example().isEmpty() ? "" : " Job " + ids.getFirst() + ": " + group.example());
  }

  private static String summary(JobImpact jobs, boolean canEndJobs) {
    if (jobs.listed() == 0) {
      return jobs.showsQueue() ? "The queue is empty." : "The listing holds no job.";
    }
    return "Of "
        + Words.count(jobs.listed(), "listed job")
        + ", "
        + lost(jobs, canEndJobs)
        + fit(jobs);
  }

  private static String lost(JobImpact jobs, boolean canEndJobs) {
    long doubtful = count(jobs, Kind.MAY_END);
    if (!jobs.ended().isEmpty()) {
      return Words.number(jobs.ended().size())
          + " would be killed or requeued"
          + (doubtful > 0 ? ", and " + Words.number(doubtful) + " more may be. " : ". ");
    }
    if (doubtful > 0) {
      return Words.number(doubtful) + " may be killed or requeued. ";
    }
    if (canEndJobs && !jobs.showsQueue()) {
      return "none is running or pending, so the listing does not show whom the change would hit. ";
    }
    return count(jobs, Kind.PRESUMED_TO_LIVE) > 0
        ? "none would be killed or requeued, if no running one was submitted to several partitions."
            + " "
        : "none would be killed or requeued. ";
  }

  private static String fit(JobImpact jobs) {

    String lost = jobs.noLongerFit().isEmpty() ? "None" : Words.number(jobs.noLongerFit().size());
    return (jobs.fitJudged() == 0
            ? "Whether they would still fit is not judged."
            : lost
                + (jobs.needsMoreForFit() || jobs.fitJudged() < jobs.listed()
                    ? " of the " + Words.number(jobs.fitJudged()) + " judged"
                    : "")
                + " would stop fitting.")
        + (jobs.neverFit() == 0
            ? ""
            : " " + Words.number(jobs.neverFit()) + " did not fit before the change either.");
  }

  private static List<Advice> advice(JobImpact jobs, boolean canEndJobs) {
    List<Advice> advice = new ArrayList<>();
    boolean fitOpen = jobs.needsMoreForFit();
    if (canEndJobs && (!jobs.showsQueue() || count(jobs, Kind.MAY_END) > 0)) {
      advice.add(new Advice("To tell which jobs would be lost:", JobImpact.QUEUE_TEXT_COMMAND));
    }
    if (count(jobs, Kind.PRESUMED_TO_LIVE) > 0 || (fitOpen && jobs.live() > 0)) {
      advice.add(new Advice("To list all that is needed of the queue:", JobImpact.QUEUE_COMMAND));
    }
    if (fitOpen) {
      advice.add(
          new Advice("To list all that is needed of last month:", JobImpact.HISTORY_COMMAND));
    }
    return advice;
  }

  private static long count(JobImpact jobs, Kind kind) {
    return jobs.groups(kind).stream().mapToLong(group -> group.ids().size()).sum();
  }
}
