package dev.slurmloom.workspace.request;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a name can stand for. */
public enum NameKind {
  NODE,
  PARTITION,
  /** A unit of a topology, be it a switch, block, ring or torus. */
  SWITCH,
  /** A switch or host of the real fabric that is no node. */
  DEVICE,
  RACK,
  CLUSTER;

  /** The kind that was given, or else those of everything in a cluster. */
  static Set<NameKind> orAnyPart(@Nullable NameKind given) {
    return given == null ? EnumSet.complementOf(EnumSet.of(CLUSTER)) : EnumSet.of(given);
  }

  /** The sentence for names that the design does not have, as this kind or as any. */
  static String lacking(@Nullable NameKind kind, String names) {
    return "The design has " + (kind == null ? "nothing named " : "no " + kind + " ") + names + ".";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
