package dev.slurmloom.release;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A major release of Slurm, oldest first. */
public enum Release {
  V14_03,
  V14_11,
  V15_08,
  V16_05,
  V17_02,
  V17_11,
  V18_08,
  V19_05,
  V20_02,
  V20_11,
  V21_08,
  V22_05,
  V23_02,
  V23_11,
  V24_05,
  V24_11,
  V25_05,
  V25_11,
  V26_05;

  /** The oldest release whose files can be checked; older ones are checked as this one. */
  public static final Release OLDEST_CHECKED = V17_11;

  private final String label = name().substring(1).replace('_', '.');

  public static Release newest() {
    return checked().getLast();
  }

  /** The releases whose files can be checked, oldest first. */
  public static List<Release> checked() {
    return Arrays.stream(values()).filter(release -> release.atLeast(OLDEST_CHECKED)).toList();
  }

  /** Reads {@code 24.11}, or a full version such as {@code 24.11.5}. */
  public static Optional<Release> parse(String version) {
    return Arrays.stream(values())
        .filter(release -> version.equals(release.label) || version.startsWith(release.label + "."))
        .findFirst();
  }

  public String label() {
    return label;
  }

  public boolean atLeast(Release other) {
    return compareTo(other) >= 0;
  }

  public boolean has(Behaviour behaviour) {
    return behaviour.holdsOn(this);
  }

  /** The release that this one's files are checked as. */
  public Release checkedAs() {
    return atLeast(OLDEST_CHECKED) ? this : OLDEST_CHECKED;
  }

  @Override
  public String toString() {
    return label;
  }
}
