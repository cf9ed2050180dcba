package dev.slurmloom.diagram;

import dev.slurmloom.cluster.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The bytes of a picture, and what they fail to show. */
public final class PictureFile {
  private static final int NAMED = 10;

  private final byte[] bytes;
  private final List<String> undrawn;

  PictureFile(byte[] bytes, List<String> undrawn) {
    this.bytes = bytes;
    this.undrawn = undrawn;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Names the labels with letters that could not be drawn, if there are any. */
  public Optional<String> warning() {
    if (undrawn.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "PNG has no letters for "
            + undrawn.stream()
                .limit(NAMED)
                .map(label -> '"' + label + '"')
                .collect(Collectors.joining(", "))
            + (undrawn.size() > NAMED
                ? " and " + Words.number(undrawn.size() - NAMED) + " more"
                : "")
            + ", and shows ? for them. SVG keeps every name.");
  }
}
