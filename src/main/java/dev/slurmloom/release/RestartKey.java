package dev.slurmloom.release;

import java.util.Arrays;
import java.util.List;

/** The global keys whose change {@code scontrol reconfigure} cannot apply, on some release. */
public enum RestartKey {
  SELECT_TYPE("SelectType", "linear", true),
  CLUSTER_NAME("ClusterName", "", true),
  STATE_SAVE_LOCATION("StateSaveLocation", "var/spool", true),
  AUTH_TYPE("AuthType", "munge", true),
  SLURMCTLD_PORT("SlurmctldPort", "6817", true),
  SLURMD_PORT("SlurmdPort", "6818", true),
  TOPOLOGY_PLUGIN("TopologyPlugin", "none", false),
  SELECT_TYPE_PARAMETERS("SelectTypeParameters", "", false),
  SCHEDULER_TYPE("SchedulerType", "backfill", false),
  GRES_TYPES("GresTypes", "", false);

  private final String key;
  private final String unset;
  private final boolean always;

  RestartKey(String key, String unset, boolean always) {
    this.key = key;
    this.unset = unset;
    this.always = always;
  }

  public static List<RestartKey> on(Release release) {
    return Arrays.stream(values())
        .filter(key -> key.always || !release.has(Behaviour.PLUGINS_BY_RECONFIGURE))
        .toList();
  }

  /** Whether a change of select plugin, named without its type, discards every job. */
  public static boolean losesJobs(String from, String to) {
    return !from.equals(to) && !(from.equals("cons_res") && to.equals("cons_tres"));
  }

  public String key() {
    return key;
  }

  /** What the key is when unset: in lower case, and without all up to its first slash. */
  public String unsetOn(Release release) {
    return this == SELECT_TYPE && release.has(Behaviour.CONS_TRES_BY_DEFAULT) ? "cons_tres" : unset;
  }
}
