package dev.slurmloom.cluster.hosts;

import java.util.Locale;

/** What a host does for the cluster, in the order that a manifest lists roles. */
public enum HostRole {
  COMPUTE,
  CONTROLLER,
  DATABASE,
  LOGIN;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
