package dev.slurmloom.cluster.nodes;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of positions in a {@link NodeTable}. It is a bit set that skips the empty words
 * at both ends, so that each of thousands of leaves costs a word or two.
 */
public final class NodeSet {
  public static final NodeSet EMPTY = new NodeSet(0, new long[0]);

  private final int firstWord;
  private final long[] words;
  private final int size;

  private NodeSet(int firstWord, long[] words) {
    this.firstWord = firstWord;
    this.words = words;
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    this.size = count;
  }

  public static NodeSet of(int... nodes) {
    if (nodes.length == 0) {
      return EMPTY;
    }
    int low = Integer.MAX_VALUE;
    int high = 0;
    for (int node : nodes) {
      low = Math.min(low, node >> 6);
      high = Math.max(high, node >> 6);
    }
    long[] words = new long[high - low + 1];
    for (int node : nodes) {
      words[(node >> 6) - low] |= 1L << node;
    }
    return new NodeSet(low, words);
  }

  public static NodeSet of(BitSet nodes) {
    return trimmed(0, nodes.toLongArray());
  }

  public static NodeSet unionOf(Collection<NodeSet> sets) {
    int low = Integer.MAX_VALUE;
    int high = 0;
    for (NodeSet set : sets) {
      if (!set.isEmpty()) {
        low = Math.min(low, set.firstWord);
        high = Math.max(high, set.endWord());
      }
    }
    if (high == 0) {
      return EMPTY;
    }
    long[] words = new long[high - low];
    for (NodeSet set : sets) {
      for (int i = 0; i < set.words.length; i++) {
        words[set.firstWord - low + i] |= set.words[i];
      }
    }
    return new NodeSet(low, words);
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public boolean contains(int node) {
    return (word(node >> 6) & (1L << node)) != 0;
  }

  public boolean containsAll(NodeSet other) {
    return countShared(other) == other.size;
  }

  public boolean intersects(NodeSet other) {
    return countShared(other) > 0;
  }

  /** The size of the intersection, without building it. */
  public int countShared(NodeSet other) {
    int count = 0;
    int end = Math.min(endWord(), other.endWord());
    for (int i = Math.max(firstWord, other.firstWord); i < end; i++) {
      count += Long.bitCount(words[i - firstWord] & other.words[i - other.firstWord]);
    }
    return count;
  }

  public NodeSet union(NodeSet other) {
    return unionOf(List.of(this, other));
  }

  public NodeSet intersect(NodeSet other) {
    return masked(other, 0);
  }

  public NodeSet minus(NodeSet other) {
    return masked(other, -1);
  }

  public NodeSet filter(IntPredicate keep) {
    return of(stream().filter(keep).toArray());
  }

  /** The lowest position, or -1 if the set is empty. */
  public int first() {
    return isEmpty() ? -1 : firstWord * 64 + Long.numberOfTrailingZeros(words[0]);
  }

  /** The positions, rising. */
  public int[] toArray() {
    int[] nodes = new int[size];
    int count = 0;
    for (int i = 0; i < words.length; i++) {
      for (long word = words[i]; word != 0; word &= word - 1) {
        nodes[count++] = (firstWord + i) * 64 + Long.numberOfTrailingZeros(word);
      }
    }
    return nodes;
  }

  public IntStream stream() {
    return Arrays.stream(toArray());
  }

  private NodeSet masked(NodeSet mask, long invert) {
    long[] kept = words.clone();
    for (int i = 0; i < kept.length; i++) {
      kept[i] &= mask.word(firstWord + i) ^ invert;
    }
    return trimmed(firstWord, kept);
  }

  private long word(int index) {
    return index >= firstWord && index < endWord() ? words[index - firstWord] : 0;
  }

  private int endWord() {
    return firstWord + words.length;
  }

  private static NodeSet trimmed(int firstWord, long[] words) {
    int start = 0;
    int end = words.length;
    while (start < end && words[start] == 0) {
      start++;
    }
    while (start < end && words[end - 1] == 0) {
      end--;
    }
    return start == end
        ? EMPTY
        : new NodeSet(firstWord + start, Arrays.copyOfRange(words, start, end));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NodeSet that
        && firstWord == that.firstWord
        && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    return 31 * firstWord + Arrays.hashCode(words);
  }

  @Override
  public String toString() {
    return Arrays.toString(toArray());
  }
}
