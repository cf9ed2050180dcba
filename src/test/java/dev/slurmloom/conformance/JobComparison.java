package dev.slurmloom.conformance;

import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Design;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Submits jobs one at a time to an idle controller, and sets what each got beside what slurmloom
 * says. Where the two chose different nodes, slurmloom is asked again with all but Slurm's nodes
 * excluded.
 */
final class JobComparison {
  // With no slurmd to report a job's end, its nodes are freed by marking them down.
  private static final String PRELUDE =
      """
      set -f
      settle() {
        for _ in {1..100}; do
          [ -z "$(squeue -h)" ] && return
          scancel --me
          scontrol update NodeName=ALL State=DOWN Reason=reset
          scontrol update NodeName=ALL State=IDLE
        done
      }
      allocate() {
        # A job that names several partitions, or whose time must be cut, waits for the next pass.
        if [[ $* == -p\\ p?,* || $* == *--time-min* ]]; then patience==5; else patience=; fi
        id=$(salloc --no-shell --immediate$patience $* 2>&1 | grep -oP 'Granted job allocation \\K\\d+')
        # salloc gives back at once what it was granted under a deadline.
        if [[ $id && $* == *--deadline* ]]; then
          settle >/dev/null 2>&1
          id=$(sbatch --parsable --wrap=true $* 2>/dev/null)
          for _ in {1..50}; do [[ $(squeue -h -j "$id" -o %T) == PENDING ]] && sleep 0.1 || break; done
        fi
        shown=$([ "$id" ] && scontrol -d show job "$id")
        settle >/dev/null 2>&1
        [[ $shown == *JobState=RUNNING* ]] || return
        echo runs
        grep -oP 'NumCPUs=\\d+| Nodes=\\S+ CPU_IDs=\\S+ Mem=\\d+( GRES=\\S+)?' <<<"$shown"
      }
      job() {
        echo "job $*"
        if allocate $*; then ${after_run:-return}; fi
        if refusal=$(sbatch --wrap=true $* 2>&1); then
          settle >/dev/null 2>&1
          # A busy machine can miss the first chance.
          allocate $* || echo "pends$(sinfo -h --dead -o " while %N do not respond" | grep -v "  do not")"
        else
          echo rejected
          echo "$refusal"
        fi
      }
      """;
  private static final Pattern HELD = Pattern.compile("Nodes=(\\S+) CPU_IDs=(\\S+) Mem=(\\d+)");
  private static final Pattern GPUS = Pattern.compile("--gpus=(\\S+)");
  private static final Pattern TOTAL = Pattern.compile("NumCPUs=(\\d+)");

  private final Snapshot snapshot;

  JobComparison(Design design, Release release) {
    this.snapshot = Snapshot.of(design, ReleaseChoice.given(release));
  }

  static String script(List<String> jobs) {
    return PRELUDE + jobs.stream().map(job -> "job '" + job + "'\n").collect(Collectors.joining());
  }

  /**
   * Slurm's answer for each job. Without slurmd, a controller loses count of the GPUs of some jobs
   * that have ended. So a job that pends is asked again of one on which nothing has run.
   */
  static List<String> ask(List<String> jobs, UnaryOperator<String> onNewController) {
    List<String> answers = new ArrayList<>(answers(onNewController.apply(script(jobs))));
    List<Integer> waiting =
        IntStream.range(0, answers.size())
            .filter(i -> answers.get(i).contains("\npends"))
            .boxed()
            .toList();
    while (!waiting.isEmpty()) {
      String script = "after_run=exit\n" + script(waiting.stream().map(jobs::get).toList());
      List<String> again = answers(onNewController.apply(script));
      for (int i = 0; i < again.size(); i++) {
        answers.set(waiting.get(i), again.get(i));
      }
      waiting = waiting.subList(Math.max(1, again.size()), waiting.size());
    }
    return answers;
  }

  /** The output of {@link #script}, cut into one answer for each job. */
  static List<String> answers(String output) {
    return Arrays.stream(output.split("(?m)^job ", -1)).skip(1).toList();
  }

  /** How many jobs got each of Slurm's verdicts. */
  static SortedMap<String, Long> tally(List<String> answers) {
    return answers.stream()
        .collect(
            Collectors.groupingBy(
                answer -> answer.lines().toList().get(1), TreeMap::new, Collectors.counting()));
  }

  Optional<String> disagreement(String answer) {
    return otherVerdict(answer).or(() -> otherAllocation(answer));
  }

  JobOutcome ours(String job) {
    return JobTrial.of(snapshot.design(), snapshot.analysis(), ParsedJob.parse(job)).outcome();
  }

  /** Whether Slurm started the job on nodes that have fewer GPUs than its --gpus. */
  boolean startedShortOfGpus(String answer) {
    Matcher asked = GPUS.matcher(answer);
    if (!answer.contains("\nruns\n") || !asked.find()) {
      return false;
    }
    Gres wanted = Gres.parse("gpu:" + asked.group(1)).getFirst();
    return HELD.matcher(answer)
            .results()
            .flatMapToInt(held -> share(held).nodes().stream())
            .mapToLong(node -> wanted.availableIn(Gres.parse(nodes().hardware(node).gres())))
            .sum()
        < wanted.count();
  }

  Optional<String> otherVerdict(String answer) {
    List<String> lines = answer.lines().toList();
    JobOutcome ours = ours(lines.getFirst());
    return ours.verdict().id().equals(lines.get(1))
        ? Optional.empty()
        : Optional.of(
            "%s: Slurm says %s, slurmloom %s: %s"
                .formatted(
                    lines.getFirst(),
                    String.join(" ", lines.subList(1, lines.size())),
                    ours.verdict().id(),
                    ours.reason()));
  }

  /** Empty too unless both say that the job runs. */
  Optional<String> otherAllocation(String answer) {
    String job = answer.lines().findFirst().orElseThrow();
    JobOutcome ours = ours(job);
    if (!ours.runs() || !answer.contains("\nruns\n")) {
      return Optional.empty();
    }
    List<JobOutcome.Share> real = HELD.matcher(answer).results().map(this::share).toList();
    NodeSet chosen = NodeSet.unionOf(real.stream().map(JobOutcome.Share::nodes).toList());
    if (!ours.nodes().equals(chosen)) {
      ours = ours(job + " -x " + nodes().fold(nodes().all().minus(chosen)));
    }
    long total = Long.parseLong(TOTAL.matcher(answer).results().findFirst().orElseThrow().group(1));
    // Slurm lists whole cores even where it allocates single threads; then only its total tells the
    // CPUs.
    boolean listsCpus =
        real.stream().mapToLong(share -> (long) share.cpus() * share.nodes().size()).sum() == total;
    String theirs = describe(total, real, listsCpus);
    String mine = describe(ours.cpus(), ours.allocation(), listsCpus);
    return theirs.equals(mine)
        ? Optional.empty()
        : Optional.of(job + ": Slurm gives " + theirs + ", slurmloom " + mine);
  }

  private JobOutcome.Share share(MatchResult held) {
    NodeSet nodes = nodes().setOf(Hostlist.expand(held.group(1)));
    Hardware hardware = nodes().hardware(nodes.first());
    int threads = Hostlist.expand("[" + held.group(2) + "]").size();
    int threadsPerCpu =
        hardware.sockets()
            * hardware.coresPerSocket()
            * hardware.threadsPerCore()
            / hardware.cpus();
    return new JobOutcome.Share(nodes, threads / threadsPerCpu, Long.parseLong(held.group(3)), 0);
  }

  private String describe(long total, List<JobOutcome.Share> shares, boolean withCpus) {
    SortedMap<String, String> byNode = new TreeMap<>();
    shares.forEach(
        share ->
            nodes()
                .names(share.nodes())
                .forEach(
                    name ->
                        byNode.put(name, (withCpus ? share.cpus() + "/" : "") + share.memory())));
    return total + " CPUs " + byNode;
  }

  private NodeTable nodes() {
    return snapshot.cluster().nodes();
  }
}
