package dev.slurmloom.analysis.sharing;

/** The smallest part of a node that a job is given. */
public enum AllocationUnit {
  NODE("node"),
  SOCKET("socket"),
  CORE("core"),
  CPU("CPU");

  private final String noun;

  AllocationUnit(String noun) {
    this.noun = noun;
  }

  public String noun() {
    return noun;
  }
}
