package dev.slurmloom.cluster;

import java.util.Locale;

/** What a host does for the cluster, in the order that a manifest lists roles. */
public enum Role {
  COMPUTE,
  CONTROLLER,
  DATABASE,
  LOGIN;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
