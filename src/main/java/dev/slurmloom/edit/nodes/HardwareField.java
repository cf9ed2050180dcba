package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The hardware of a node as an admin thinks of it, whichever keys its line uses to say so. */
public enum HardwareField {
  SOCKETS("Sockets", "Sockets"),
  CORES("CoresPerSocket", "Cores/socket"),
  THREADS("ThreadsPerCore", "Threads/core"),
  MEMORY("RealMemory", "Memory, MiB"),
  GRES("Gres", "GRES"),
  FEATURES("Features", "Features"),
  WEIGHT("Weight", "Weight");

  private static final Pattern SIZE =
      Pattern.compile("(?i)(\\d{1,9}(?:\\.\\d{1,6})?) ?([MGT])(?:i?B)?");

  private final String key;
  private final String label;

  HardwareField(String key, String label) {
    this.key = key;
    this.label = label;
  }

  public String key() {
    return key;
  }

  public String label() {
    return label;
  }

  /** The value in force, which Slurm may have worked out from other keys. */
  public String valueOf(NodeGroup group) {
    Hardware hardware = group.hardware();
    return switch (this) {
      case SOCKETS -> String.valueOf(hardware.sockets());
      case CORES -> String.valueOf(hardware.coresPerSocket());
      case THREADS -> String.valueOf(hardware.threadsPerCore());
      case MEMORY, GRES, FEATURES, WEIGHT -> pairOf(group).map(Pair::value).orElse("");
    };
  }

  /** The pair that gives the value, on the nodes' own line or on a DEFAULT line. */
  public Optional<Pair> pairOf(NodeGroup group) {
    Optional<Pair> perBoard =
        this == SOCKETS ? group.attributes().pair("SocketsPerBoard") : Optional.empty();
    return perBoard.or(() -> NodeLineSplitter.inForce(group.attributes(), key));
  }

  /** What the user typed, as Slurm must have it: {@code 64G} becomes 65536. */
  String written(String typed) {
    String value = typed.strip();
    if (this == GRES || this == FEATURES) {
      return value.replaceAll("[\\s,]+", ",").replaceAll("^,|,$", "");
    }
    Matcher size = SIZE.matcher(value);
    if (this == MEMORY && size.matches()) {
      int steps = "MGT".indexOf(size.group(2).toUpperCase(Locale.ROOT));
      return String.valueOf((long) (Double.parseDouble(size.group(1)) * (1L << (10 * steps))));
    }
    if (!value.matches(this == WEIGHT ? "\\d{0,10}" : "(0*[1-9]\\d{0,11})?")) {
      throw new EditRefused(
          key
              + " must be a whole number"
              + (this == WEIGHT ? "" : " above 0")
              + (this == MEMORY ? " of MiB, or a size such as 256G" : "")
              + ", not \""
              + Words.brief(value)
              + "\".");
    }
    // Slurm would read a leading zero as octal.
    return value.replaceFirst("^0+(?=.)", "");
  }
}
