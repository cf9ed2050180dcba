package dev.slurmloom.importing.state;

import java.util.List;

/** What a column of sinfo holds, as far as the state of nodes needs it. */
enum SinfoField {
  NODES("NODELIST HOSTNAMES NODE_ADDR"),
  STATE("STATE STATECOMPLETE"),
  REASON("REASON"),
  COUNT("NODES"),
  PARTITION("PARTITION"),
  AVAIL("AVAIL"),
  CLUSTER("CLUSTER"),
  TIME("TIMESTAMP"),
  /** It is often empty. */
  RESERVATION("RESERVATION"),
  /** It may hold blanks. */
  TEXT("COMMENT EXTRA"),
  OTHER(
      "USER TIMELIMIT DEFAULTTIME JOB_SIZE ROOT OVERSUBSCRIBE GROUPS CPUS S:C:T MEMORY TMP_DISK"
          + " WEIGHT AVAIL_FEATURES ACTIVE_FEATURES FEATURES GRES GRES_USED FREE_MEM ALLOCMEM"
          + " CPU_LOAD VERSION SOCKETS CORES THREADS PORT PRIO_TIER PRIO_JOB_FACTOR PREEMPT_MODE"
          + " ALLOCNODES MAX_CPUS_PER_NODE NODES(A/I) NODES(A/I/O/T) CPUS(A/I/O/T)");

  private final List<String> headings;

  SinfoField(String headings) {
    this.headings = List.of(headings.split(" "));
  }

  List<String> headings() {
    return headings;
  }
}
