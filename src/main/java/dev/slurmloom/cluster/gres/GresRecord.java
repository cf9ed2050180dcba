package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a line of gres.conf says, whichever nodes it says it of. Lines that differ only in NodeName
 * share one record, so that a file with a line for each node costs little more than a folded one.
 */
public final class GresRecord {
  /** Slurm keeps track of no more devices than this on a node. */
  private static final int MOST_FILES = 1024;

  private final ConfLine first;
  private final List<GresLine> lines = new ArrayList<>();
  private final @Nullable List<String> files;

  GresRecord(ConfLine first) {
    this.first = first;
    this.files = expand(filePair().map(Pair::value).orElse(""));
  }

  private static @Nullable List<String> expand(String list) {
    try {
      Hostlist parsed = Hostlist.parse(list);
      return parsed.size() > MOST_FILES ? null : parsed.names();
    } catch (HostlistException unreadable) {
      return null;
    }
  }

  void add(GresLine line) {
    lines.add(line);
  }

  /** Its lines that are for any of some nodes, in reading order. */
  public List<GresLine> linesFor(NodeSet nodes) {
    return lines.stream().filter(line -> line.nodes().intersects(nodes)).toList();
  }

  /** A pair of its first line. */
  public Optional<Pair> pair(String key) {
    return first.pair(key);
  }

  public boolean namesNodes() {
    return first.startsWith("NodeName");
  }

  /** In lower case; empty on a line that only sets AutoDetect. */
  public String name() {
    return Settings.lower(text("Name"));
  }

  /** Empty if it has none. */
  public String type() {
    return text("Type");
  }

  /** The value of a key; empty if it is not set. */
  public String text(String key) {
    return first.pair(key).map(Pair::value).orElse("");
  }

  public boolean has(String key) {
    return first.pair(key).isPresent();
  }

  /** File, Files or MultipleFiles, on its first line. */
  public Optional<Pair> filePair() {
    return first.pair("MultipleFiles").or(() -> first.pair("File")).or(() -> first.pair("Files"));
  }

  /** Cores or CPUs, which Slurm reads alike, on its first line. */
  public Optional<Pair> coresPair() {
    return first.pair("Cores").or(() -> first.pair("CPUs"));
  }

  /** Links or Link, on its first line. */
  public Optional<Pair> linksPair() {
    return first.pair("Link").or(() -> first.pair("Links"));
  }

  boolean filesAreReadable() {
    return files != null;
  }

  public List<String> files() {
    return files == null ? List.of() : files;
  }

  /** The devices that its files make; those of MultipleFiles make one together. */
  public int devices() {
    return has("MultipleFiles") ? 1 : files().size();
  }

  /** Empty if Count is no number. */
  public OptionalLong count() {
    return has("Count")
        ? Gres.count(text("Count").replaceFirst("(?i)(?<=[kmgtp])i?b$", ""))
        : OptionalLong.of(Math.max(1, devices()));
  }
}
