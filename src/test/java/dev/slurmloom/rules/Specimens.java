package dev.slurmloom.rules;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Designs with every kind of mistake, for properties that all findings and fixes must have. */
public final class Specimens {
  private static final int RANDOM_CLUSTERS = Integer.getInteger("specimens.count", 400);
  private static final List<Release> RELEASES =
      List.of(
          Release.V20_11,
          Release.V22_05,
          Release.V23_11,
          Release.V24_11,
          Release.V25_05,
          Release.V26_05);

  /** A design as one release reads it. */
  public record Specimen(String title, Design design, Release release) {
    public Snapshot check() {
      return Findings.check(design, release);
    }

    @Override
    public String toString() {
      return title + " on " + release;
    }
  }

  private Specimens() {}

  /** The edge cases and the recorded cases. */
  public static List<Specimen> written() throws IOException {
    List<Specimen> specimens = new ArrayList<>();
    EdgeCase.all()
        .forEach(edge -> specimens.add(new Specimen(edge.title(), edge.design(), edge.release())));
    try (Stream<Path> folders = Files.list(Path.of("src/test/resources/cases"))) {
      for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
        Design design = Designs.inFolder(folder);
        RELEASES.forEach(
            release ->
                specimens.add(new Specimen(folder.getFileName().toString(), design, release)));
      }
    }
    return specimens;
  }

  /** The mistakes that are here only so that every rule and fix is met at least once. */
  static List<EdgeCase> mistakes() throws IOException {
    return EdgeCase.in(
        Files.readString(Path.of("src/test/resources/mistakes.txt")).replace("<CR>", "\r"));
  }

  /** The written ones, and seeded random clusters. */
  public static Stream<Specimen> all() throws IOException {
    return Stream.concat(
        written().stream(), IntStream.range(0, RANDOM_CLUSTERS).mapToObj(Specimens::random));
  }

  private static Specimen random(int seed) {
    Release release = RELEASES.get(seed % RELEASES.size());
    return new Specimen("seed " + seed, RandomCluster.of(seed, release), release);
  }
}
