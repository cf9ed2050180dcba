package dev.slurmloom.analysis.job.request;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A long option of sbatch, salloc or srun, modelled or not. Its arity is needed to find where the
 * next one starts.
 *
 * @param bearing whether it can change where a job runs or what it is given
 */
record SbatchOption(String name, String letter, Argument argument, boolean bearing) {
  enum Argument {
    NONE,
    REQUIRED,
    ATTACHED
  }

  // name[/letter], then = for a required argument or ? for one that must be attached
  private static final String BEARING =
      """
      account/A= array/a= batch= bb= bbf= begin/b= cluster-constraint= clusters/M= consolidate-segments
      constraint/C= contiguous core-spec/S= cores-per-socket= cpus-per-gpu= cpus-per-task/c= deadline=
      dependency/d= distribution/m= exclude/x= exclusive? extra= extra-node-info/B= gpus/G= gpus-per-node=
      gpus-per-socket= gpus-per-task= gres= gres-flags= hint= hold/H immediate/I? licenses/L= mcs-label= mem=
      mem-per-cpu= mem-per-gpu= mincpus= network= nodefile/F= nodelist/w= nodes/N= ntasks/n= ntasks-per-core=
      ntasks-per-gpu= ntasks-per-node= ntasks-per-socket= overcommit/O oversubscribe/s partition/p= prefer= qos/q=
      reboot reservation= resources= segment= sockets-per-node= spread-job spread-segments switches=
      tasks-per-node= thread-spec= threads-per-core= time/t= time-min= tmp= tres-per-task= use-min-nodes\
      """;
  private static final String WITHOUT_BEARING =
      """
      acctg-freq= bcast? chdir/D= comment= container= cpu-bind= cpu-freq= epilog= error/e= exact export=
      export-file= get-user-env? gpu-bind= gpu-freq= input/i= job-name/J= kill-on-bad-exit/K? kill-on-invalid-dep=
      label/l mail-type= mail-user= mem-bind= mpi= multi-prog nice? no-kill/k? no-requeue no-shell open-mode=
      output/o= overlap parsable preserve-env/E priority= profile= prolog= propagate? pty? quiet/Q requeue? signal=
      task-epilog= task-prolog= test-only tres-bind= unbuffered/u verbose/v wait/W wait-all-nodes= wckey= wrap= x11?\
      """;
  private static final List<SbatchOption> ALL =
      Stream.concat(read(BEARING, true), read(WITHOUT_BEARING, false)).toList();

  private static Stream<SbatchOption> read(String table, boolean bearing) {
    return Pattern.compile("([a-z0-9-]+)/?([a-zA-Z]?)([=?]?)")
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
                    bearing));
  }

  /** Like Slurm's commands, takes any start of a name that fits only one. */
  static Optional<SbatchOption> ofLong(String written) {
    List<SbatchOption> starting =
        ALL.stream().filter(option -> option.name.startsWith(written)).toList();
    return starting.stream()
        .filter(option -> starting.size() == 1 || option.name.equals(written))
        .findFirst();
  }

  static Optional<SbatchOption> ofLetter(String letter) {
    return ALL.stream().filter(option -> option.letter.equals(letter)).findFirst();
  }
}
