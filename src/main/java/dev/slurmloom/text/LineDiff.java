package dev.slurmloom.text;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Compares lists of lines. Myers's algorithm takes the square of the number of differences, so
 * lines that only one side has are set aside first: rewriting every line of a long file then costs
 * nothing.
 */
public final class LineDiff {
  private LineDiff() {}

  /** Each delta is one whole stretch between lines that are kept. */
  public static Patch<String> between(List<String> before, List<String> after) {
    List<Integer> old = alsoIn(before, after);
    List<Integer> now = alsoIn(after, before);
    BitSet oldDropped = new BitSet();
    BitSet newDropped = new BitSet();
    Patch<String> ofShared =
        DiffUtils.diff(
            old.stream().map(before::get).toList(),
            now.stream().map(after::get).toList(),
            new MyersDiffWithLinearSpace<>());
    for (AbstractDelta<String> delta : ofShared.getDeltas()) {
      oldDropped.set(delta.getSource().getPosition(), delta.getSource().last() + 1);
      newDropped.set(delta.getTarget().getPosition(), delta.getTarget().last() + 1);
    }

    Patch<String> patch = new Patch<>();
    int oldShared = -1;
    int newShared = -1;
    int oldStart = 0;
    int newStart = 0;
    while (oldStart <= before.size()) {
      oldShared = oldDropped.nextClearBit(oldShared + 1);
      newShared = newDropped.nextClearBit(newShared + 1);
      int oldKept = oldShared < old.size() ? old.get(oldShared) : before.size();
      int newKept = newShared < now.size() ? now.get(newShared) : after.size();
      if (oldKept > oldStart || newKept > newStart) {
        patch.addDelta(
            new ChangeDelta<>(
                new Chunk<>(oldStart, before.subList(oldStart, oldKept)),
                new Chunk<>(newStart, after.subList(newStart, newKept))));
      }
      oldStart = oldKept + 1;
      newStart = newKept + 1;
    }
    return patch;
  }

  private static List<Integer> alsoIn(List<String> lines, List<String> others) {
    Set<String> known = new HashSet<>(others);
    return IntStream.range(0, lines.size())
        .filter(line -> known.contains(lines.get(line)))
        .boxed()
        .toList();
  }
}
