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
  RING("RingName");

  private final @Nullable String recordKey;

  KeyScope(@Nullable String recordKey) {
    this.recordKey = recordKey;
  }

  /** The scope of the pairs that follow {@code key}, in any case, if it starts a record. */
  public static Optional<KeyScope> openedBy(String key) {
    for (KeyScope scope : values()) {
      if (key.equalsIgnoreCase(scope.recordKey)) {
        return Optional.of(scope);
      }
    }
    return Optional.empty();
  }

  /** The key that starts this scope's lines; empty for the top level of a file. */
  public Optional<String> recordKey() {
    return Optional.ofNullable(recordKey);
  }
}
