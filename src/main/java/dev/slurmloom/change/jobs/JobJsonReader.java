package dev.slurmloom.change.jobs;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.syntax.SlurmJson;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.CharBuffer;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads squeue --json and sacct --json of any data_parser version, holding one job at a time. */
final class JobJsonReader {

  /** The rest is skipped unread: steps and job_resources can be huge. */
  private static final Set<String> WANTED =
      Set.of(
          ("job_id partition nodes job_state array_job_id array_task_id array_task_string"
               + " het_job_id het_job_offset node_count cpus cpus_per_task tres_req_str"
               + " memory_per_cpu memory_per_node time_limit features required_nodes excluded_nodes"
               + " state array het allocation_nodes required tres time constraints"
               + " priority_by_partition")
              .split(" "));

  /** Older versions write Slurm's own marks for "not set" and "infinite". */
  private static final long NO_VALUE = 0xFFFF_FFFEL;

  private final String name;
  private final Consumer<JobRow> jobs;
  private int linesAbove;
  private boolean queued;

  JobJsonReader(String name, Consumer<JobRow> jobs) {
    this.name = name;
    this.jobs = jobs;
  }

  /** Returns whether squeue printed it. */
  boolean read(Reader in, int firstLine) throws IOException {
    linesAbove = firstLine - 1;
    for (int left = linesAbove; left > 0; ) {
      int c = in.read();
      left -= c == '\n' || c < 0 ? 1 : 0;
    }
    try (JsonParser parser = SlurmJson.JOBS.createParser(in)) {
      document(parser);
      StringWriter rest = new StringWriter();
      parser.releaseBuffered(rest);
      CharBuffer more = CharBuffer.allocate(1 << 13);
      in.read(more);
      if (!Listing.clean(rest.toString() + more.flip()).isBlank()) {
        throw fault(parser, "more follows the end of the JSON. Give one listing.");
      }
    } catch (JacksonException e) {
      int line = linesAbove + (e.getLocation() == null ? 1 : e.getLocation().getLineNr());
      throw new InputException(
          name + ":" + line + ": is not whole and valid JSON: " + e.getOriginalMessage(), e);
    }
    return queued;
  }

  private void document(JsonParser parser) {
    boolean listed = false;
    parser.nextToken();
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      JsonToken value = parser.nextToken();
      if (key.equals("jobs") && value == JsonToken.START_ARRAY) {
        listed = true;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          jobs.accept(job(parser));
        }
      } else if (key.equals("errors") && value == JsonToken.START_ARRAY) {
        if (parser.nextToken() != JsonToken.END_ARRAY) {
          throw fault(parser, "Slurm reported an error here, so jobs may be missing.");
        }
      } else if (key.equals("meta")) {
        JsonNode meta = SlurmJson.JOBS.readTree(parser);
        String plugin = text(meta.at("/plugin/type"));
        queued |= text(meta.at("/command/0")).endsWith("squeue") || plugin.startsWith("openapi/v");
      } else {
        queued |= key.equals("last_backfill");
        parser.skipChildren();
      }
    }
    if (!listed) {
      throw fault(parser, "has no list of jobs. Give what squeue --json or sacct --json prints.");
    }
  }

  private JobRow job(JsonParser parser) {
    ObjectNode job = SlurmJson.JOBS.createObjectNode();
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      for (String key = parser.nextName(); key != null; key = parser.nextName()) {
        parser.nextToken();
        if (WANTED.contains(key)) {
          job.set(key, SlurmJson.JOBS.readTree(parser));
        } else {
          parser.skipChildren();
        }
      }
    }
    if (number(job.path("job_id")) < 0) {
      throw fault(parser, "a job has no job_id.");
    }
    JobRow row = job.has("job_state") ? ofSqueue(job) : ofSacct(job);
    queued |= row.isQueued();
    put(row, JobField.PARTITION, job.path("partition"));
    put(row, JobField.NODE_LIST, job.path("nodes"));
    return row;
  }

  private static JobRow ofSqueue(JsonNode job) {
    JobRow row = new JobRow(true);
    putId(
        row,
        job,
        job.path("array_job_id"),
        job.path("array_task_id"),
        job.path("array_task_string"),
        job.path("het_job_id"),
        job.path("het_job_offset"));
    putState(row, job.path("job_state"));
    JsonNode priorities = job.path("priority_by_partition");
    if (priorities.isArray()) {
      row.put(
          JobField.SUBMITTED_TO,
          String.join(",", priorities.findValuesAsString("partition")),
          false);
    }
    put(row, JobField.REQUIRED, job.path("required_nodes"));
    put(row, JobField.EXCLUDED, job.path("excluded_nodes"));
    put(row, JobField.ASKED_TRES, job.path("tres_req_str"));
    put(row, JobField.CONSTRAINT, job.path("features"));
    putNumber(row, JobField.NODES, job.path("node_count"), "");
    putNumber(row, JobField.CPUS, job.path("cpus"), "");
    putNumber(row, JobField.CPUS_PER_TASK, job.path("cpus_per_task"), "");
    putMemory(row, job);
    putTimeLimit(row, job.path("time_limit"));
    return row;
  }

  private static JobRow ofSacct(JsonNode job) {
    JobRow row = new JobRow(false);
    putId(
        row,
        job,
        job.at("/array/job_id"),
        job.at("/array/task_id"),
        job.at("/array/task"),
        job.at("/het/job_id"),
        job.at("/het/job_offset"));
    putState(row, job.at("/state/current"));
    put(row, JobField.CONSTRAINT, job.path("constraints"));
    putTres(row, JobField.ASKED_TRES, job.at("/tres/requested"));
    putTres(row, JobField.GIVEN_TRES, job.at("/tres/allocated"));
    putNumber(row, JobField.NODES, job.path("allocation_nodes"), "");
    putNumber(row, JobField.ASKED_CPUS, job.at("/required/CPUs"), "");
    putMemory(row, job.path("required"));
    putTimeLimit(row, job.at("/time/limit"));
    return row;
  }

  /** As the text of the same command spells it. */
  private static void putId(
      JobRow row,
      JsonNode job,
      JsonNode array,
      JsonNode task,
      JsonNode tasks,
      JsonNode het,
      JsonNode offset) {
    String id = Long.toString(number(job.path("job_id")));
    if (number(array) > 0 && number(task) >= 0) {
      id = number(array) + "_" + number(task);
    } else if (number(array) > 0 && !text(tasks).isEmpty() && !text(tasks).startsWith("0x")) {
      id = number(array) + "_[" + text(tasks) + "]";
    } else if (number(het) > 0 && number(offset) >= 0) {
      id = number(het) + "+" + number(offset);
    }
    row.put(JobField.ID, id, false);
  }

  private static void putState(JobRow row, JsonNode state) {
    row.put(JobField.STATE, text(state.isArray() ? state.path(0) : state), false);
  }

  private static void putMemory(JobRow row, JsonNode holder) {
    putNumber(row, JobField.MEMORY, holder.path("memory_per_cpu"), "Mc");
    putNumber(row, JobField.MEMORY, holder.path("memory_per_node"), "Mn");
  }

  private static void putTimeLimit(JobRow row, JsonNode limit) {
    if (!limit.isMissingNode()) {
      boolean endless = limit.path("infinite").asBoolean(false) || limit.asLong(0) == NO_VALUE + 1;
      long minutes = number(limit);
      row.put(JobField.TIME_LIMIT, endless ? "UNLIMITED" : minutes > 0 ? "" + minutes : "", false);
    }
  }

  private static void putTres(JobRow row, JobField field, JsonNode list) {
    if (list.isArray()) {
      row.put(
          field,
          list.valueStream().map(JobJsonReader::tres).collect(Collectors.joining(",")),
          false);
    }
  }

  private static String tres(JsonNode tres) {
    String kind = text(tres.path("name"));
    return text(tres.path("type"))
        + (kind.isEmpty() ? "" : "/" + kind)
        + "="
        + Math.max(0, tres.path("count").asLong(0));
  }

  private static void put(JobRow row, JobField field, JsonNode value) {
    if (!value.isMissingNode()) {
      row.put(field, text(value), false);
    }
  }

  private static void putNumber(JobRow row, JobField field, JsonNode value, String unit) {
    if (number(value) >= 0) {
      row.put(field, number(value) + unit, false);
    }
  }

  /** Bare, or as {"set", "infinite", "number"}; negative if it is not set. */
  private static long number(JsonNode value) {
    JsonNode bare = SlurmJson.bare(value);
    long number = bare.isIntegralNumber() ? bare.asLong(-1) : -1;
    return number < NO_VALUE ? number : -1;
  }

  private static String text(JsonNode value) {
    return SlurmJson.text(value, ",");
  }

  private InputException fault(JsonParser parser, String cause) {
    return new InputException(
        name + ":" + (linesAbove + parser.currentLocation().getLineNr()) + ": " + cause);
  }
}
