package dev.slurmloom.change.jobs;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Listing;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.input.BoundedInputStream;

/** Reads what squeue or sacct printed, as text or JSON, one job at a time. */
final class JobListing {
  private static final int START_BYTES = 1 << 16;

  private final String name;
  private final Consumer<JobRow> jobs;
  private final long mostJobs;
  private long count;

  JobListing(String name, long mostJobs, Consumer<JobRow> jobs) {
    this.name = name;
    this.mostJobs = mostJobs;
    this.jobs = jobs;
  }

  /**
   * Passes on each job, and no step.
   *
   * @return whether squeue printed it, so that no job means an empty queue
   * @throws InputException naming the line and the cause
   */
  boolean read(InputStream source) {
    try {
      InputStream in =
          new BufferedInputStream(
              BoundedInputStream.builder()
                  .setInputStream(source)
                  .setMaxCount(Limits.JOB_LISTING_BYTES)
                  .setOnMaxCount(
                      (_, _) -> {
                        throw overLimit(Limits.JOB_LISTING_BYTES >> 30, "GiB");
                      })
                  .get(),
              START_BYTES);
      in.mark(START_BYTES);
      byte[] start = in.readNBytes(START_BYTES);
      in.reset();
      Optional<Listing.Line> json =
          Listing.skimLines(new ByteArrayInputStream(start), name)
              .limit(JobTableReader.TITLE_LINES)
              .filter(
                  line ->
                      line.text().strip().startsWith("{") || JobTableReader.isHeader(line.text()))
              .findFirst()
              .filter(line -> line.text().strip().startsWith("{"));
      return json.isPresent()
          ? new JobJsonReader(name, this::take).read(Listing.decoded(in, name), json.get().number())
          : new JobTableReader(name, this::take).read(Listing.skimLines(in, name).iterator());
    } catch (IOException e) {
      throw new InputException(name + ": cannot be read: " + e.getMessage(), e);
    }
  }

  private void take(JobRow row) {
    if (++count > mostJobs) {
      throw overLimit(mostJobs, "jobs");
    }
    jobs.accept(row);
  }

  private InputException overLimit(long limit, String unit) {
    return new InputException(
        String.format(
            Locale.ROOT,
            "%s: the listing is over the limit of %,d %s. Ask sacct for a shorter time, and for no"
                + " steps (-X).",
            name,
            limit,
            unit));
  }
}
