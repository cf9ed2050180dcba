package dev.slurmloom.design;

import dev.slurmloom.design.Include.Outcome;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The lines of a file with its includes in place, in the order that Slurm reads them. */
public final class IncludeWalk {
  private static final IncludeWalk NOTHING = new IncludeWalk(Design.EMPTY, Release.newest());

  private final Design design;
  private final Release release;
  private final List<ConfLine> lines = new ArrayList<>();
  private final List<ConfLine> defaultLines = new ArrayList<>();
  private final List<Include> includes = new ArrayList<>();
  private final Set<SourceText> files = new LinkedHashSet<>();
  private final Map<String, List<ConfLine>> records = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<String> chain = new ArrayList<>();
  private @Nullable String clusterName;
  private int words;

  private IncludeWalk(Design design, Release release) {
    this.design = design;
    this.release = release;
  }

  /**
   * Walks from the file with a role; empty if the design has none.
   *
   * @throws LimitException on a loop, or nesting beyond the limit
   */
  public static IncludeWalk from(FileRole role, Design design, Release release) {
    SourceText start = design.file(role).map(DesignFile::source).orElse(null);
    if (start == null) {
      return NOTHING;
    }
    // Without Include lines the walk is the same in any design, so the file keeps it.
    IncludeWalk alone = start.derived(IncludeWalk.class, _ -> from(start, Design.EMPTY, release));
    return alone.includes.isEmpty() ? alone : from(start, design, release);
  }

  private static IncludeWalk from(SourceText start, Design design, Release release) {
    IncludeWalk walk = new IncludeWalk(design, release);
    walk.read(start);
    return walk;
  }

  /** Whether a walk of another design, or as another release, would read just the same files. */
  public boolean readsSameFiles(FileRole role, Design other, Release readAs) {
    IncludeWalk probe = new IncludeWalk(other, readAs);
    probe.clusterName = clusterName;
    return other.file(role).map(DesignFile::source).equals(files.stream().findFirst())
        && includes.stream()
            .allMatch(include -> probe.locate(include.line(), include.path()).equals(include));
  }

  /** Every line, Include lines too. */
  public List<ConfLine> lines() {
    return Collections.unmodifiableList(lines);
  }

  public List<Include> includes() {
    return Collections.unmodifiableList(includes);
  }

  /** The files read, the starting one first. */
  public List<SourceText> files() {
    return List.copyOf(files);
  }

  /** The lines that start with a key. */
  public List<ConfLine> records(String key) {
    return Collections.unmodifiableList(records.getOrDefault(key, List.of()));
  }

  /** The record lines named DEFAULT. */
  public List<ConfLine> defaultLines() {
    return Collections.unmodifiableList(defaultLines);
  }

  private void read(SourceText source) {
    files.add(source);
    chain.add(source.path());
    String key = "";
    boolean namesCluster = false;
    List<ConfLine> withKey = new ArrayList<>();
    for (ConfLine line : ConfLine.allIn(source)) {
      lines.add(line);
      if (line.pairCount() > 0) {
        if (!line.key(0).equals(key)) {
          key = line.key(0);
          namesCluster = line.startsWith("ClusterName");
          withKey = records.computeIfAbsent(key, _ -> new ArrayList<>());
        }
        withKey.add(line);
      }
      words += line.wordCount();
      if (lines.size() > Limits.LINES) {
        throw new LimitException(
            line.span(), chain.getFirst() + " with its includes", Limits.LINES, "lines");
      }
      if (words > Limits.WORDS) {
        throw new LimitException(
            line.span(), chain.getFirst() + " with its includes", Limits.WORDS, "words");
      }
      if (line.isDefault()) {
        defaultLines.add(line);
      }
      if (namesCluster && line.pairCount() > 0) {
        clusterName = line.head().value().toLowerCase(Locale.ROOT);
      }
      Pair path = line.include();
      if (path != null) {
        follow(locate(line, path));
      }
    }
    chain.removeLast();
  }

  private void follow(Include include) {
    includes.add(include);
    DesignFile file = include.file();
    if (file == null) {
      return;
    }
    boolean loop = chain.contains(file.path());
    if (loop || chain.size() > Limits.DEPTH) {
      String cause =
          loop ? "Include loop: " : "Include depth is over the limit of " + Limits.DEPTH + ": ";
      throw new LimitException(
          include.path().valueSpan(), cause + String.join(" -> ", chain) + " -> " + file.path());
    }
    read(file.source());
  }

  private Include locate(ConfLine line, Pair path) {
    String written = path.value();
    if (written.contains("*")) {
      return new Include(line, path, List.of(), null, Outcome.GLOB);
    }
    if (FileRole.isSecret(written)) {
      return new Include(line, path, List.of(), null, Outcome.SECRET);
    }
    if (written.contains("%c")) {
      if (clusterName == null) {
        return new Include(line, path, List.of(), null, Outcome.NO_CLUSTER_NAME);
      }
      written = written.replace("%c", clusterName);
    }
    List<String> candidates =
        IncludeNameClaims.free(
            IncludePaths.candidates(written, path.source().path(), release), path);
    DesignFile file =
        candidates.stream().flatMap(name -> design.file(name).stream()).findFirst().orElse(null);
    return new Include(line, path, candidates, file, file == null ? Outcome.MISSING : Outcome.READ);
  }
}
