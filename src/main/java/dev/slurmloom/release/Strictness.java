package dev.slurmloom.release;

/** What comes of a value that Slurm does not understand. */
public enum Strictness {
  /** slurmctld does not start. */
  REFUSED,
  /** slurmctld does not start, unless the value names a plugin that the site built itself. */
  EXTENSIBLE,
  /** slurmctld starts, but slurmd does not. */
  SLURMD,
  /** The daemons start, but sbatch, salloc and srun fail. */
  COMMANDS,
  /** Slurm carries on without the value. */
  IGNORED,
  /** The listed words are only the usual ones. */
  OPEN
}
