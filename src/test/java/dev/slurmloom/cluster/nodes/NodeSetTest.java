package dev.slurmloom.cluster.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Checks the algebra against {@link BitSet}, with members on both sides of word boundaries. */
class NodeSetTest {
  @Provide
  Arbitrary<BitSet> sets() {
    return Combinators.combine(
            Arbitraries.of(0, 60, 64, 127, 640),
            Arbitraries.integers().between(0, 200).list().ofMaxSize(60))
        .as(
            (first, steps) -> {
              BitSet bits = new BitSet();
              steps.forEach(step -> bits.set(first + step));
              return bits;
            });
  }

  @Property(seed = "1")
  void holdsItsMembersInRisingOrder(@ForAll("sets") BitSet bits) {
    NodeSet set = NodeSet.of(bits);

    assertThat(set.toArray()).isEqualTo(bits.stream().toArray());
    assertThat(set.size()).isEqualTo(bits.cardinality());
    assertThat(set.isEmpty()).isEqualTo(bits.isEmpty());
    assertThat(set.first()).isEqualTo(bits.nextSetBit(0));
    assertThat(IntStream.range(-70, 1000).filter(set::contains).toArray()).isEqualTo(set.toArray());
  }

  @Property(seed = "2")
  void equalMembersMakeEqualSetsHoweverTheyWereBuilt(
      @ForAll("sets") BitSet a, @ForAll("sets") BitSet b) {
    NodeSet left = NodeSet.of(a);
    NodeSet right = NodeSet.of(b);

    assertThat(left.minus(right).union(left.intersect(right)))
        .isEqualTo(left)
        .hasSameHashCodeAs(left);
    assertThat(NodeSet.of(IntStream.concat(b.stream(), a.stream()).toArray()))
        .isEqualTo(left.union(right));
    assertThat(left.minus(left)).isEqualTo(NodeSet.EMPTY);
    assertThat(left.equals(right)).isEqualTo(a.equals(b));
  }

  @Property(seed = "3")
  void operationsAgreeWithABitSet(@ForAll("sets") BitSet a, @ForAll("sets") BitSet b) {
    NodeSet left = NodeSet.of(a);
    NodeSet right = NodeSet.of(b);
    NodeSet shared = combined(a, BitSet::and, b);

    assertThat(left.union(right)).isEqualTo(combined(a, BitSet::or, b));
    assertThat(left.minus(right)).isEqualTo(combined(a, BitSet::andNot, b));
    assertThat(left.intersect(right)).isEqualTo(shared).isEqualTo(left.filter(b::get));
    assertThat(left.countShared(right)).isEqualTo(shared.size());
    assertThat(left.intersects(right)).isEqualTo(a.intersects(b));
    assertThat(left.containsAll(right)).isEqualTo(b.stream().allMatch(a::get));
    assertThat(left.containsAll(shared)).isTrue();
  }

  @Property(seed = "4")
  void aUnionOfManyIsTheUnionOfEach(
      @ForAll("sets") BitSet a, @ForAll("sets") BitSet b, @ForAll("sets") BitSet c) {
    List<NodeSet> sets = List.of(NodeSet.of(a), NodeSet.EMPTY, NodeSet.of(b), NodeSet.of(c));

    assertThat(NodeSet.unionOf(sets))
        .isEqualTo(sets.stream().reduce(NodeSet.EMPTY, NodeSet::union));
  }

  private static NodeSet combined(BitSet a, BiConsumer<BitSet, BitSet> operation, BitSet b) {
    BitSet result = (BitSet) a.clone();
    operation.accept(result, b);
    return NodeSet.of(result);
  }
}
