package dev.slurmloom.release;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a key may stand: at the start of a line of a file, or after a record's first pair. */
public enum KeyScope {
  /** The start of a line in slurm.conf or one of its includes. */
  GLOBAL(null),
  NODE("NodeName"),
  PARTITION("PartitionName"),
  NODESET("NodeSet"),
  DOWNNODES("DownNodes"),
  FRONTEND("FrontendName"),
  POWERACTION("PowerAction"),
  /** The start of a line in topology.conf. */
  TOPOLOGY(null),
  SWITCH("SwitchName"),
  BLOCK("BlockName"),
  RING("RingName"),
  /** The start of a line in gres.conf. */
  GRES(null),
  /** The rest of a line of gres.conf that starts with Name or NodeName. */
  RESOURCE("Name"),
  /** The start of a line in cgroup.conf. */
  CGROUP(null);

  private final @Nullable String recordKey;

  KeyScope(@Nullable String recordKey) {
    this.recordKey = recordKey;
  }

  /**
   * The scope of the pairs after {@code key} in slurm.conf or topology.conf, if it starts a record.
   */
  public static Optional<KeyScope> openedBy(String key) {
    for (KeyScope scope : values()) {
      if (scope != RESOURCE && key.equalsIgnoreCase(scope.recordKey)) {
        return Optional.of(scope);
      }
    }
    return Optional.empty();
  }

  /** For the top level of a file: the scope of the pairs that follow a line's first key. */
  public KeyScope after(String firstKey) {
    return switch (this) {
      case GRES ->
          firstKey.equalsIgnoreCase("Name") || firstKey.equalsIgnoreCase("NodeName")
              ? RESOURCE
              : this;
      case CGROUP -> this;
      default -> openedBy(firstKey).orElse(this);
    };
  }

  /** The file whose lines have this scope. */
  public String fileName() {
    return switch (this) {
      case GLOBAL, NODE, PARTITION, NODESET, DOWNNODES, FRONTEND, POWERACTION -> "slurm.conf";
      case TOPOLOGY, SWITCH, BLOCK, RING -> "topology.conf";
      case GRES, RESOURCE -> "gres.conf";
      case CGROUP -> "cgroup.conf";
    };
  }

  /** The kind of line, such as "a NodeName line"; empty for the top level of a file. */
  public Optional<String> line() {
    return recordKey().map(key -> this == RESOURCE ? "a gres.conf line" : "a " + key + " line");
  }

  /** The key that starts this scope's lines; empty for the top level of a file. */
  public Optional<String> recordKey() {
    return Optional.ofNullable(recordKey);
  }
}
