package dev.slurmloom.analysis.job.request;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.TimeNotation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A job's --time, --time-min and --deadline. */
public record JobTime(JobRequest request) {
  private static final String FROM_NOW =
      "now(?:\\+(\\d{1,9})(?:(second|minute|hour|day|week)s?)?)?";

  /** What --begin and --deadline take. */
  static final String MOMENT =
      "(?i)" + FROM_NOW + "|(\\d|today|tomorrow|midnight|noon|elevenses|fika|teatime).*";

  private static final Pattern RELATIVE = Pattern.compile(FROM_NOW);

  /** In minutes; empty if the option is not given. A time of 0 asks for no limit. */
  public OptionalLong minutes(JobOption option) {
    OptionalLong minutes = TimeNotation.minutes(request.text(option));
    return minutes.orElse(1) == 0 ? OptionalLong.of(NumberNotation.UNLIMITED) : minutes;
  }

  /** Whether only the clock can tell how far off the deadline is. */
  public boolean hasDeadlineByClock() {
    return request.has(JobOption.DEADLINE) && secondsToDeadline().isEmpty();
  }

  /** Throws {@link JobRejected} if --time-min is beyond the job's or the partitions' limit. */
  public void check(List<Partition> partitions) {
    if (!request.has(JobOption.TIME_MIN)) {
      return;
    }
    long longest = partitions.stream().mapToLong(Partition::maxMinutes).max().orElseThrow();
    OptionalLong limit = limitIn(partitions.getFirst());
    OptionalLong least = minutes(JobOption.TIME_MIN);
    if (least.orElse(0) > longest) {
      throw new JobRejected(
          request.spelt(JobOption.TIME_MIN) + " is more than the partition's MaxTime.");
    }
    if (least.orElse(0) > limit.orElse(Long.MAX_VALUE)) {
      throw new JobRejected(request.spelt(JobOption.TIME_MIN) + " is more than its time limit.");
    }
  }

  /** Why the job cannot end by its deadline, if it cannot. */
  public Optional<String> missedDeadline(Partition partition) {
    OptionalLong seconds = secondsToDeadline();
    if (seconds.isEmpty()) {
      return Optional.empty();
    }
    long needed = minutes(JobOption.TIME_MIN).orElse(limitIn(partition).orElse(1));
    return seconds.getAsLong() / 60 >= needed
        ? Optional.empty()
        : Optional.of(
            "Its time limit does not end before " + request.spelt(JobOption.DEADLINE) + ".");
  }

  private OptionalLong limitIn(Partition partition) {

    return request.has(JobOption.TIME)
        ? minutes(JobOption.TIME)
        : TimeNotation.minutes(partition.attributes().text("DefaultTime").orElse("")).stream()
            .filter(minutes -> minutes <= partition.maxMinutes())
            .findFirst();
  }

  private OptionalLong secondsToDeadline() {
    Matcher relative = RELATIVE.matcher(request.text(JobOption.DEADLINE).toLowerCase(Locale.ROOT));
    if (!request.has(JobOption.DEADLINE) || !relative.matches()) {
      return OptionalLong.empty();
    }
    long unit =
        switch (relative.group(2)) {
          case "minute" -> 60;
          case "hour" -> 3_600;
          case "day" -> 86_400;
          case "week" -> 604_800;
          case null, default -> 1;
        };
    return OptionalLong.of(
        relative.group(1) == null ? 0 : Long.parseLong(relative.group(1)) * unit);
  }
}
