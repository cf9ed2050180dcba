package dev.slurmloom.analysis.job.request;

import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An option of sbatch, salloc or srun, modelled or not.
 *
 * @param letter empty if it has only its long name
 * @param commands the {@link Command#mark} of each command that takes it
 * @param since the first release that has it
 */
public record SbatchOption(
    String name, String letter, Argument argument, Effect effect, String commands, Release since) {
  enum Argument {
    NONE,
    REQUIRED,
    /** Optional, and so only after = or straight after the letter. */
    ATTACHED
  }

  /** What an option does to the answer, unless it is a {@link JobOption}. */
  enum Effect {
    /** It can change where a job runs or what it is given. */
    RESOURCES,
    /** Whether it is allowed depends on who submits, which no file says. */
    SUBMITTER,
    /** It only makes the job wait for something. */
    START,
    NONE
  }

  enum Command {
    SBATCH("b"),
    SALLOC("a"),
    SRUN("r");

    private final String mark;

    Command(String mark) {
      this.mark = mark;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  // name[/letter], = for a required argument or ? for an attached one, then :commands unless all
  // three take it, and @release if it is recent
  private static final String RESOURCES =
      """
      array/a=:b batch=:b bb= bbf= cluster= cluster-constraint= clusters/M= consolidate-segments@25.11
      constraint/C= contiguous core-spec/S= cores-per-socket= cpus-per-gpu= cpus-per-task/c= deadline=
      distribution/m= exclude/x= exclusive? external:b@25.05 extra=@23.02 extra-node-info/B= gpus/G=
      gpus-per-node= gpus-per-socket= gpus-per-task= gres= gres-flags= hint= jobid=:r licenses/L= mem=
      mem-per-cpu= mem-per-gpu= mincpus= network= no-allocate/Z:r nodefile/F= nodelist/w= nodes/N= ntasks/n=
      ntasks-per-core= ntasks-per-gpu=@20.11 ntasks-per-node= ntasks-per-socket= ntasks-per-tres=@20.11
      overcommit/O oversubscribe/s partition/p= prefer=@22.05 resources=@25.11 resv-ports? segment=@24.05
      sockets-per-node= spread-job spread-segments@25.11 switches= tasks-per-node= thread-spec=
      threads-per-core= time/t= time-min= tmp= tres-per-task=@23.02 use-min-nodes\
      """;
  private static final String SUBMITTER =
      "account/A= context=@21.08 gid= mcs-label= priority= qos/q= reboot reservation= uid= wckey=";
  private static final String START = "begin/b= dependency/d= hold/H";
  private static final String NONE =
      """
      accel-bind=:r acctg-freq= async:r@26.05 bcast?:r bcast-exclude=:r bell:a chdir/D= comment= compress?:r
      container=@21.08 container-id=@23.02 container-type=@26.05 cpu-bind=:r cpu_bind=:r cpu-freq= delay-boot=
      disable-status/X:r epilog=:r error/e=:br exact:r export=:br export-file=:b external-launcher?:r
      get-user-env?:b gpu-bind= gpu-freq= het-group=:r ignore-pbs:b ignore-signals=:r@26.05 immediate/I?:ar
      input/i=:br interactive:r job-name/J= kill-command/K?:a kill-on-bad-exit/K?:r kill-on-invalid-dep=:b
      label/l:r mail-type= mail-user= mem-bind= mem-update=@26.05 mpi=:r msg-timeout=:r multi-prog:r nice?
      no-bell:a no-kill/k? no-requeue:b no-shell:a oom-kill-step?@24.11 open-mode=:br output/o=:br overlap?:r
      parsable:br power= preserve-env/E:r profile= prolog=:r propagate?:br pty?:r quiet/Q quit-on-interrupt:r
      relative/r=:r requeue?:b send-libs?:r signal= slurmd-debug=:r stepmgr@24.05 task-epilog=:r task-prolog=:r
      test-only:br threads/T=:r treewidth=:r tres-bind=@23.11 unbuffered/u:r verbose/v wait/W:b wait/W=:r
      wait-all-nodes=:ba wait-for-children:r@25.05 whole:r wrap=:b x11?:ar\
      """;

  private static final String DISTRIBUTION = "(\\*|block|cyclic|arbitrary|plane(=\\d+)?)";

  /** The values that sbatch checks, of options that are not modelled. */
  private static final Map<String, String> VALUES =
      Map.ofEntries(
          Map.entry("begin", JobTime.MOMENT),
          Map.entry("cpu-freq", "(\\d|lo|hi|med|con|ond|per|pow|sch|use).*"),
          Map.entry("dependency", "|\\d.*|singleton.*|after(any|ok|notok|corr|burstbuffer)?:\\d.*"),
          Map.entry(
              "distribution", DISTRIBUTION + "(:(\\*|block|f?cyclic)){0,2}(,(no)?pack)?|(no)?pack"),
          Map.entry(
              "gpu-bind", "(verbose,?)?(|closest|none|(map_gpu|mask_gpu|per_task|single):.+)"),
          Map.entry("kill-on-invalid-dep", "yes|no"),
          // One word that it knows is enough for sbatch.
          Map.entry(
              "mail-type",
              "(.*,)?(none|all|begin|end|fail|requeue|invalid_depend|stage_out|array_tasks"
                  + "|time_limit(_[589]0)?)(,.*)?"),
          Map.entry("mem-bind", "(q|v|no|p|rank|local|sort|map_mem|mask_mem).*"),
          Map.entry("open-mode", "[at].*"),
          Map.entry("profile", ".*(all|none|energy|task|lustre|network).*"),
          Map.entry("requeue", "|expedite"),
          Map.entry(
              "signal",
              "([RB]{1,2}:)?(\\d+|(SIG)?(HUP|INT|QUIT|ABRT|KILL|ALRM|TERM|CHLD|USR[12]|PIPE|URG"
                  + "|CONT|STOP|TSTP|TTIN|TTOU|XCPU|RTM.*))(@\\d+)?"),
          Map.entry("wait-all-nodes", "[01]"));

  private static final List<SbatchOption> ALL =
      Stream.of(
              read(RESOURCES, Effect.RESOURCES),
              read(SUBMITTER, Effect.SUBMITTER),
              read(START, Effect.START),
              read(NONE, Effect.NONE))
          .flatMap(options -> options)
          .toList();

  private static Stream<SbatchOption> read(String table, Effect effect) {
    return Pattern.compile("([a-z0-9_-]+)/?([a-zA-Z]?)([=?]?):?([abr]*)@?([\\d.]*)")
        .matcher(table)
        .results()
        .map(
            entry ->
                new SbatchOption(
                    entry.group(1),
                    entry.group(2),
                    switch (entry.group(3)) {
                      case "=" -> Argument.REQUIRED;
                      case "?" -> Argument.ATTACHED;
                      default -> Argument.NONE;
                    },
                    effect,
                    entry.group(4).isEmpty() ? "bar" : entry.group(4),
                    Release.parse(entry.group(5)).orElse(Release.V14_03)));
  }

  static List<SbatchOption> of(Command command) {
    return ALL.stream().filter(option -> option.commands.contains(command.mark)).toList();
  }

  /** The option of that name, or else all whose names start so. Slurm takes it if there is one. */
  static List<SbatchOption> matching(Command command, String written) {
    List<SbatchOption> starting =
        of(command).stream().filter(option -> option.name.startsWith(written)).toList();
    List<SbatchOption> exact =
        starting.stream().filter(option -> option.name.equals(written)).toList();
    return exact.isEmpty() ? starting : exact;
  }

  static Optional<SbatchOption> ofLetter(Command command, String letter) {
    return of(command).stream().filter(option -> option.letter.equals(letter)).findFirst();
  }

  void check(String value) {
    if (VALUES.containsKey(name) && !value.matches("(?is)" + VALUES.get(name))) {
      throw new BadJobOption("--" + name + " does not take \"" + value + "\".");
    }
  }

  /** Block and cyclic orders only decide which task gets which CPU. */
  Effect effectWith(String value) {
    return name.equals("distribution") && !value.matches("(?is)(plane|arbitrary).*")
        ? Effect.NONE
        : effect;
  }
}
