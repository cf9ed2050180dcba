package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Blocks in file order, which is their hierarchy: a level-k group is 2^k consecutive blocks. */
public final class Blocks extends Topology {
  public static final int MAX_LEVEL = 15;
  private static final List<Integer> DEFAULT_LEVELS = List.of(0, 1, 2, 3, 4);

  /** One entry of BlockSizes or BlockLevels, as written. */
  public record Size(String text, Span span) {
    private static final Pattern NUMBER = Pattern.compile("\\+?(\\d{1,9})(?!\\d)");

    /** The number that it starts with, as Slurm reads no further; 0 if there is none. */
    public long value() {
      Matcher number = NUMBER.matcher(text);
      return number.lookingAt() ? Long.parseLong(number.group(1)) : 0;
    }

    /** The levels of a BlockLevels entry, which may be a range such as 0-3. */
    IntStream levels() {
      long last = new Size(text.substring(text.indexOf('-') + 1), span).value();
      return IntStream.rangeClosed((int) value(), (int) Math.min(last, MAX_LEVEL));
    }
  }

  private final List<Size> sizes;
  private final int baseSize;
  private final List<Integer> levels;

  /**
   * Takes the entries of BlockSizes, and those of BlockLevels, which older releases have instead.
   */
  public Blocks(Parts parts, List<Size> sizes, List<Size> writtenLevels) {
    super(parts);
    this.sizes = List.copyOf(sizes);
    this.baseSize =
        !sizes.isEmpty() && sizes.getFirst().value() > 0
            ? (int) sizes.getFirst().value()
            : units().stream()
                .map(TopologyUnit::listed)
                .filter(Objects::nonNull)
                .mapToInt(list -> list.nodes().size())
                .filter(size -> size > 0)
                .findFirst()
                .orElse(0);
    IntStream written =
        sizes.isEmpty()
            ? writtenLevels.stream().flatMapToInt(Size::levels)
            : sizes.stream().mapToInt(this::levelOf);
    this.levels =
        sizes.isEmpty() && writtenLevels.isEmpty()
            ? DEFAULT_LEVELS
            : IntStream.concat(IntStream.of(0), written)
                .filter(level -> level >= 0 && level <= MAX_LEVEL)
                .distinct()
                .sorted()
                .boxed()
                .toList();
  }

  /** A job may span blocks, so together they are one island. */
  @Override
  public List<Set<String>> islands() {
    return List.of(super.islands().stream().flatMap(Set::stream).collect(Collectors.toSet()));
  }

  @Override
  public String islandName(List<String> members, NodeSet present) {
    return name();
  }

  /** The entries of BlockSizes; none if it is not set. */
  public List<Size> sizes() {
    return sizes;
  }

  /** The first block size, else the size of the first block with nodes, else 0. */
  public int baseSize() {
    return baseSize;
  }

  /** Rising, from 0. */
  public List<Integer> levels() {
    return levels;
  }

  /** The k for which a size is the base size times 2^k, or -1 if Slurm refuses the size. */
  public int levelOf(Size size) {
    return IntStream.rangeClosed(0, MAX_LEVEL)
        .filter(level -> size.value() > 0 && (long) baseSize << level == size.value())
        .findFirst()
        .orElse(-1);
  }
}
