package dev.slurmloom.analysis.fit;

import java.util.BitSet;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The node counts at which a job fits. Blocks and toruses leave gaps. */
public final class JobSizes {
  public static final JobSizes NONE = new JobSizes(new BitSet());

  private final BitSet sizes;

  /** The caller must not change the set afterwards. */
  JobSizes(BitSet sizes) {
    this.sizes = sizes;
  }

  public static JobSizes upTo(int largest) {
    BitSet sizes = new BitSet();
    sizes.set(1, largest + 1);
    return new JobSizes(sizes);
  }

  public boolean contains(int size) {
    return size > 0 && sizes.get(size);
  }

  /** 0 if no job fits. */
  public int largest() {
    return Math.max(0, sizes.length() - 1);
  }

  /** Whether some size between the smallest and the largest does not fit. */
  public boolean hasGaps() {
    return !sizes.isEmpty() && sizes.nextClearBit(sizes.nextSetBit(0)) < sizes.length();
  }

  /** The sizes, rising. */
  public IntStream stream() {
    return sizes.stream();
  }

  public JobSizes within(int min, int max) {
    BitSet kept = sizes.get(0, Math.min(max, sizes.length()) + 1);
    kept.clear(0, Math.min(min, kept.length()));
    return new JobSizes(kept);
  }

  public JobSizes minus(JobSizes other) {
    BitSet rest = (BitSet) sizes.clone();
    rest.andNot(other.sizes);
    return new JobSizes(rest);
  }

  public JobSizes withOneNode() {
    BitSet more = (BitSet) sizes.clone();
    more.set(1);
    return new JobSizes(more);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JobSizes that && sizes.equals(that.sizes);
  }

  @Override
  public int hashCode() {
    return sizes.hashCode();
  }

  /** Such as {@code 1-3,5-6,9}; empty if none fits. */
  @Override
  public String toString() {
    StringJoiner runs = new StringJoiner(",");
    int low = sizes.nextSetBit(0);
    while (low >= 0) {
      int high = sizes.nextClearBit(low) - 1;
      runs.add(low == high ? Integer.toString(low) : low + "-" + high);
      low = sizes.nextSetBit(high + 1);
    }
    return runs.toString();
  }
}
