package dev.slurmloom.release;

import static dev.slurmloom.release.Release.V14_03;
import static dev.slurmloom.release.Release.V17_11;
import static dev.slurmloom.release.Release.V18_08;
import static dev.slurmloom.release.Release.V19_05;
import static dev.slurmloom.release.Release.V20_02;
import static dev.slurmloom.release.Release.V20_11;
import static dev.slurmloom.release.Release.V21_08;
import static dev.slurmloom.release.Release.V22_05;
import static dev.slurmloom.release.Release.V23_02;
import static dev.slurmloom.release.Release.V23_11;
import static dev.slurmloom.release.Release.V24_05;
import static dev.slurmloom.release.Release.V24_11;
import static dev.slurmloom.release.Release.V25_05;
import static dev.slurmloom.release.Release.V25_11;
import static dev.slurmloom.release.Release.V26_05;

import org.jspecify.annotations.Nullable;

/** What differs by release: each row has its first release and, if it ended, the first without. */
public enum Behaviour {
  // Files
  CLUSTER_NAME_REQUIRED(V18_08),
  SLURMCTLD_HOST(V18_08),
  INCLUDE_RELATIVE_TO_SLURM_CONF(V23_02),

  // Keys and values
  ACCOUNTING_ENFORCE_CHECKED(V21_08),
  SCRIPT_SIZE_CAPPED(V21_08),
  PARTITION_SUSPEND_TIME_CHECKED(V22_05),
  SUSPEND_TIME_CHECKED(V23_02),
  JOB_COMPLETION_PLUGIN_REQUIRED(V23_02),
  PARTITION_QOS_MUST_EXIST(V25_11),
  POWER_PROGRAMS_WITHOUT_SUSPEND_TIME(V26_05),
  SCHEDULES_BY_REPORTED_HARDWARE(V14_03, V20_02),
  LICENSE_COUNT_AFTER_EQUALS(V23_11),
  MULTIFACTOR_BY_DEFAULT(V23_11),
  SUBMIT_LINE_CAPPED(V23_11),
  SEVERAL_PROLOGS(V24_05),
  PARTITION_PREEMPT_MODE_UNCHECKED(V24_11),

  // Versions and rollout
  FEDERATIONS(V17_11),
  CONFIGLESS(V20_02),
  INCLUDES_SERVED(V22_05),
  INCLUDES_SERVED_TO_COMMANDS(V23_02),
  PLUGINS_BY_RECONFIGURE(V23_11),
  NODES_BY_RECONFIGURE(V24_11),
  WINDOW_OF_THREE(V24_11),

  // Host lists
  UNCLOSED_BRACKET_REFUSED(V23_02),
  TEXT_AFTER_BRACKET(V23_11),
  HOSTLIST_FUNCTIONS(V24_11),
  RING_AND_TORUS_FUNCTIONS(V26_05),

  // Nodes and partitions
  SPECIAL_BUILDS(V14_03, V25_05),
  NODE_SETS(V20_02),
  REPEATED_PARTITION_FATAL(V20_02),
  SOCKETS_MEAN_PER_BOARD(V14_03, V20_11),
  NODE_NAMED_ALL_FATAL(V22_05),
  NODES_REQUIRED(V14_03, V23_02),
  PARTITIONS_REQUIRED(V14_03, V23_02),
  ALL_IN_NODE_SET(V23_02),
  ONE_ADDRESS_FOR_SEVERAL_NODES(V24_11),
  NODE_SET_NAMED_LIKE_NODE_FATAL(V24_11),

  // Selection
  CORE_MEMORY_BY_DEFAULT(V21_08),
  CONS_TRES_BY_DEFAULT(V23_11),
  LINEAR_WITH_TREE_FATAL(V24_05),
  RETRY_DROPS_FEWEST_CPUS(V25_11),

  GLOBAL_PER_NODE_MEMORY_WINS(V22_05),
  PARTITION_EXCLUSIVE_KEY(V26_05),
  SOCKET_MUST_BE_USABLE(V20_11),
  RESERVED_CORES_SPREAD(V23_02),

  // Jobs
  SHARING_OPTIONS_CONFLICT(V23_02),
  NODELIST_MAY_EXCEED_JOB(V23_02),
  TASK_COUNT_BOUNDS_CPUS(V24_11),
  MEMORY_LIMIT_WIDENS_TASKS(V24_11),
  MEMORY_LIMIT_BY_LARGEST_NODE(V24_11),
  SEGMENTS(V24_05),
  NODE_COUNT_FROM_TASKS(V23_02),
  CORES_FROM_FIRST_SOCKET(V23_02),
  CPU_LIMIT_BARS_ANY_EXCLUSIVE(V14_03, V24_05),
  NODE_COUNT_DEFAULTS_TO_ONE(V23_02),
  TASKS_NEVER_OVERCOMMITTED(V24_11),
  NODES_TESTED_BEYOND_LIMITS(V24_11),
  SEGMENT_MAY_EXCEED_BLOCK(V25_11),
  OVERSIZED_JOB_NOT_TESTED(V25_05),
  OVERSIZED_SEGMENT_IGNORED(V26_05),
  TASKS_CAP_NODE_COUNT(V26_05),
  LEAF_CHOSEN_BY_CPUS(V23_02),
  EXCLUSIVE_PARTITION_MARKS_JOB(V14_03, V23_11),
  SEGMENT_CHECKED_BY_COMMAND(V26_05),
  NODE_COUNT_LISTS(V23_02),
  GPU_DEFAULT_CAPS_CPUS(V24_05),
  GPU_OPTIONS_CONFLICT(V26_05),

  // Jobs under a change. Each is the first release on which it was seen.
  JOB_OUTLIVES_EXCLUDED_NODE(V24_11),
  JOB_OUTLIVES_ONE_OF_ITS_PARTITIONS(V26_05),

  // gres.conf and cgroup.conf
  CONTROLLER_READS_CGROUP_CONF(V18_08),
  CONTROLLER_READS_CLOUD_GRES(V18_08),
  CGROUP_PERCENTAGES_CHECKED(V19_05),
  GRES_MERGED_WITH_NODE_LINE(V19_05),
  GRES_ENVIRONMENT_FLAGS(V21_08),
  MULTIPLE_FILES_COUNTED(V21_08),
  CLOUD_AUTODETECT_REFUSED(V22_05),
  CLOUD_AUTODETECT_FATAL(V22_05, V23_11),
  GRES_FLAGS_SHARED_BY_TYPES(V23_02),
  EVERY_GRES_FLAG_MUST_MATCH(V23_02, V26_05),
  GRES_CORES_ARE_WHOLE_SOCKETS(V24_11),
  GRES_CORES_ARE_ONE_SOCKET(V25_11),

  // Trees
  EMPTY_TREE_IGNORED(V14_03, V23_11),
  LONG_SWITCH_NAME_FATAL(V24_11),
  REFUSAL_NAMES_TOPOLOGY(V24_11, V26_05),
  EMPTY_SWITCH_ALLOWED(V25_05),
  EMPTY_TOPOLOGY_FATAL(V25_11),
  ONE_NODE_JOB_SKIPS_TOPOLOGY(V26_05),

  // Other topologies
  BLOCKS(V23_11),
  BLOCK_LEVELS(V23_11, V24_05),
  BLOCK_SIZES(V24_05),
  SHORT_BLOCK_ALLOWED(V25_05),
  TOPOLOGY_YAML(V25_05),
  TOPOLOGY_ON_NODE_LINE(V25_05),
  NODE_LEAVES_UNNAMED_TOPOLOGIES(V25_11),
  FLAT_OPTIONS(V26_05),
  BAD_YAML_BLOCK_SIZE_FATAL(V26_05),
  RINGS(V26_05),
  TORUSES(V26_05);

  private final Release first;
  private final @Nullable Release firstWithout;

  Behaviour(Release first) {
    this(first, null);
  }

  Behaviour(Release first, @Nullable Release firstWithout) {
    this.first = first;
    this.firstWithout = firstWithout;
  }

  /** The first release that behaves this way. */
  public Release since() {
    return first;
  }

  boolean holdsOn(Release release) {
    return release.atLeast(first) && (firstWithout == null || !release.atLeast(firstWithout));
  }
}
