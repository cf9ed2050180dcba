package dev.slurmloom.analysis.job.placement;

/** What keeps a node from giving a job all its CPUs, or any. */
enum NodeShortage {
  CPUS,
  /** Sockets, cores or threads. */
  LAYOUT,
  /** The job's least CPUs on a node are more than Slurm sets aside for its GPUs. */
  MINCPUS,
  MAX_CPUS_PER_NODE,
  CPUS_PER_GPU,
  GRES,
  MEMORY,
  MEMORY_PER_GPU,
  TMP_DISK
}
