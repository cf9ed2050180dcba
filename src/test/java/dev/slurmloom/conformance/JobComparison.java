package dev.slurmloom.conformance;

import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Design;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
        # A job that names several partitions may have to wait for the scheduler's next pass.
        if [[ $* == -p\\ p?,* ]]; then patience==5; else patience=; fi
        id=$(salloc --no-shell --immediate$patience $* 2>&1 | grep -oP 'Granted job allocation \\K\\d+')
        shown=$([ "$id" ] && scontrol -d show job "$id")
        settle >/dev/null 2>&1
        [[ $shown == *JobState=RUNNING* ]] || return
        echo runs
        grep -oP 'NumCPUs=\\d+| Nodes=\\S+ CPU_IDs=\\S+ Mem=\\d+' <<<"$shown"
      }
      job() {
        echo "job $*"
        if allocate $*; then return; fi
        if sbatch --wrap=true $* >/dev/null 2>&1; then
          settle >/dev/null 2>&1
          # A busy machine can miss the first chance.
          allocate $* || echo "pends$(sinfo -h --dead -o " while %N do not respond" | grep -v "  do not")"
        else
          echo rejected
        fi
      }
      """;
  private static final Pattern HELD = Pattern.compile("Nodes=(\\S+) CPU_IDs=(\\S+) Mem=(\\d+)");
  private static final Pattern TOTAL = Pattern.compile("NumCPUs=(\\d+)");

  private final Snapshot snapshot;
  private final IdleCluster idle;

  JobComparison(Design design, Release release) {
    this.snapshot = Snapshot.of(design, ReleaseChoice.given(release));
    this.idle = new IdleCluster(snapshot.analysis());
  }

  static String script(List<String> jobs) {
    return PRELUDE + jobs.stream().map(job -> "job '" + job + "'\n").collect(Collectors.joining());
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
    List<String> lines = answer.lines().toList();
    String job = lines.getFirst();
    JobOutcome ours = idle.submit(ParsedJob.parse(job).request());
    if (!ours.verdict().id().equals(lines.get(1))) {
      return Optional.of(
          job
              + ": Slurm says "
              + String.join(" ", lines.subList(1, lines.size()))
              + ", slurmloom "
              + ours.verdict().id()
              + ": "
              + ours.reason());
    }
    if (!ours.runs()) {
      return Optional.empty();
    }
    List<JobOutcome.Share> real = HELD.matcher(answer).results().map(this::share).toList();
    NodeSet chosen = NodeSet.unionOf(real.stream().map(JobOutcome.Share::nodes).toList());
    if (!ours.nodes().equals(chosen)) {
      ours =
          idle.submit(
              ParsedJob.parse(job + " -x " + nodes().fold(nodes().all().minus(chosen))).request());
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
    return new JobOutcome.Share(nodes, threads / threadsPerCpu, Long.parseLong(held.group(3)));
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
