package dev.slurmloom.design;

/** A part of Slurm that reads files of the configuration folder. */
public enum SlurmProgram {
  SLURMCTLD,
  /** With its slurmstepd. */
  SLURMD,
  SLURMDBD,
  /** sbatch, srun and the rest, which run as any user on any host of the cluster. */
  COMMANDS
}
