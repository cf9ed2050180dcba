package dev.slurmloom.analysis.job.placement;

import java.util.List;

/**
 * What one node can give to a job or, once it is chosen, has set aside for it.
 *
 * @param cpus 0 if the node is of no use to the job
 * @param gpuCpus the CPUs that come with its GPUs, however few tasks it gets
 * @param tasks the most that it may run
 * @param gres a count for each of {@link JobNeeds#gres}
 * @param shortage what keeps its CPUs below the node's own count
 */
record NodeShare(int cpus, int gpuCpus, int tasks, List<Long> gres, NodeShortage shortage) {
  static NodeShare none(NodeShortage shortage) {
    return new NodeShare(0, 0, 0, List.of(), shortage);
  }

  NodeShare withCpus(int fewer) {
    return new NodeShare(fewer, gpuCpus, tasks, gres, shortage);
  }

  long gpus(JobNeeds job) {
    long gpus = 0;
    for (int i = 0; i < gres.size(); i++) {
      gpus += job.gres.get(i).isGpu() ? gres.get(i) : 0;
    }
    return gpus;
  }
}
