package dev.slurmloom.design;

import java.util.Arrays;
import java.util.List;

/** What a file of a design is to Slurm. */
public enum FileRole {
  SLURM_CONF("slurm.conf"),
  TOPOLOGY_CONF("topology.conf"),
  TOPOLOGY_YAML("topology.yaml"),
  GRES_CONF("gres.conf"),
  CGROUP_CONF("cgroup.conf"),
  /** Reached by an Include line; it has no fixed name. */
  INCLUDED("");

  private final String fileName;

  FileRole(String fileName) {
    this.fileName = fileName;
  }

  /** The name under which Slurm looks for the file. */
  public String fileName() {
    return fileName;
  }

  /** The roles that have a fixed name. */
  public static List<FileRole> named() {
    return Arrays.stream(values()).filter(role -> role != INCLUDED).toList();
  }
}
