package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The phrases in which {@link NoFitReason} names what a job needs. */
record NeedWords(JobNeeds job) {
  /** What a node that can give nothing falls short of. */
  String lacking(NodeShortage shortage) {
    return switch (shortage) {
      case CPUS -> cpusOnNode();
      case MINCPUS ->
          cpusOnNode()
              + " beside GPUs that are counted in all, since Slurm then sets aside only"
              + " the CPUs of its tasks";
      case LAYOUT -> cpusOnNode() + " with " + job.layout.label();
      case MAX_CPUS_PER_NODE ->
          (job.wholeNodes ? "all its CPUs" : cpusOnNode()) + " under " + cpuLimit();
      case CPUS_PER_GPU -> gpusCountedOver() + " with " + cpusPerGpu();
      case GRES -> gresOnNode();
      case MEMORY -> memory() + memoryCountedOver();
      case MEMORY_PER_GPU -> gpusCountedOver() + " with " + memoryPerGpu();
      case TMP_DISK -> tmpDisk();
    };
  }

  /** What keeps the nodes from giving more CPUs, to follow a count of them. */
  String cpuBound(NodeShortage shortage) {
    return switch (shortage) {
      case MEMORY -> " with " + memory();
      case MEMORY_PER_GPU -> " with " + memoryPerGpu();
      case MAX_CPUS_PER_NODE -> " under " + cpuLimit();
      case CPUS_PER_GPU -> " with " + cpusPerGpu();
      case LAYOUT -> " with " + job.layout.label();
      case GRES -> " with " + gresOnNode();
      case TMP_DISK -> " with " + tmpDisk();
      case CPUS, MINCPUS -> "";
    };
  }

  String gresBound() {
    List<String> bounds = new ArrayList<>();
    if (job.cpusPerGpu > 0) {
      bounds.add(cpusPerGpu());
    } else if (job.cpusPerTask > 1
        && (job.tasksPerGpu > 0 || job.gpus().anyMatch(gpu -> gpu.perTask() > 0))) {
      bounds.add(Words.count(job.cpusPerTask, "CPU") + " for each task");
    }
    if (job.memoryPerGpu > 0) {
      bounds.add(memoryPerGpu());
    }
    return bounds.isEmpty() ? "" : " with " + String.join(" and ", bounds);
  }

  String resources() {
    long gpus = job.size.gpus();
    return Words.count(job.cpus, "CPU") + (gpus > 0 ? " and " + Words.count(gpus, "GPU") : "");
  }

  String memory() {
    return (job.request.memory().isPresent() ? "" : "the default of ") + job.memory.label();
  }

  private String gresOnNode() {
    int tasks = Math.toIntExact(job.cpusOfLeastTasks() / job.cpusPerTask);
    return job.gres.stream()
        .map(gres -> gres.label(gres.leastOnNode(job.layout.sockets(), tasks)))
        .collect(Collectors.joining(","));
  }

  private String gpusCountedOver() {
    return job.exclusive ? "all its GPUs" : gresOnNode();
  }

  private String cpusPerGpu() {
    if (job.request.has(JobOption.CPUS_PER_GPU)) {
      return job.request.spelt(JobOption.CPUS_PER_GPU);
    }
    return job.tasksPerGpu > 0
        ? job.request.spelt(JobOption.NTASKS_PER_GPU)
        : "DefCpuPerGPU=" + job.cpusPerGpu;
  }

  private String memoryPerGpu() {
    return job.request.has(JobOption.MEM_PER_GPU)
        ? job.request.spelt(JobOption.MEM_PER_GPU)
        : "DefMemPerGPU=" + job.memoryPerGpu;
  }

  private String tmpDisk() {
    return Words.number(job.tmpDisk) + " MiB of TmpDisk";
  }

  private String memoryCountedOver() {
    if (!job.memory.perCpu()) {
      return "";
    }
    return job.wholeNodes ? " for all its CPUs" : " for " + cpusOnNode();
  }

  private String cpusOnNode() {
    return Words.count(
        Math.max(job.leastCpus(), job.maxNodes == 1 ? job.cpus : job.cpusPerTask), "CPU");
  }

  private String cpuLimit() {
    return "MaxCPUsPerNode=" + job.partition.attributes().text("MaxCPUsPerNode").orElse("");
  }
}
