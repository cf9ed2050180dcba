package dev.slurmloom.network;

import java.util.Locale;
import java.util.Optional;

/** A switch forwards traffic, and a host does not. */
public enum DeviceKind {
  SWITCH,
  HOST;

  /** As devices.csv spells it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Reads a cell such as switch, Leaf or server. */
  public static Optional<DeviceKind> parse(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "switch", "leaf", "spine", "core", "router" -> Optional.of(SWITCH);
      case "host", "node", "server", "storage" -> Optional.of(HOST);
      default -> Optional.empty();
    };
  }
}
