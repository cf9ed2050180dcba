package dev.slurmloom.workspace;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The designs to undo and redo to. No edit has an inverse to get wrong. Steps hold bytes without
 * their parse, which is many times larger.
 */
public final class UndoHistory {
  public static final UndoHistory EMPTY = new UndoHistory(List.of(), List.of(), null);

  private static final int MAX_STEPS = 500;

  private record Step(String name, Design design) {}

  /** A history and the design that goes with it. */
  public record Move(UndoHistory history, Design design) {}

  private final List<Step> past;
  private final List<Step> future;
  private final @Nullable Object run;

  private UndoHistory(List<Step> past, List<Step> future, @Nullable Object run) {
    this.past = past;
    this.future = future;
    this.run = run;
  }

  /**
   * Records an edit of a design.
   *
   * @param run edits in a row that give equal values here, such as typing, become one step
   */
  public UndoHistory after(String name, Design before, @Nullable Object run) {
    if (run != null && run.equals(this.run)) {
      return this;
    }
    return new UndoHistory(
        pushed(past, new Step(name, reusing(Design.EMPTY, before))), List.of(), run);
  }

  /** Lets the next edit begin a step of its own, as it should after saving. */
  public UndoHistory sealed() {
    return new UndoHistory(past, future, null);
  }

  public Optional<String> undoName() {
    return past.reversed().stream().findFirst().map(Step::name);
  }

  public Optional<String> redoName() {
    return future.reversed().stream().findFirst().map(Step::name);
  }

  /** Stays where it is if there is nothing to undo. */
  public Move undo(Design current) {
    if (past.isEmpty()) {
      return new Move(this, current);
    }
    Step step = past.getLast();
    Step back = new Step(step.name, reusing(Design.EMPTY, current));
    return new Move(
        new UndoHistory(List.copyOf(past.subList(0, past.size() - 1)), pushed(future, back), null),
        reusing(current, step.design));
  }

  public Move redo(Design current) {
    Move move = mirrored().undo(current);
    return new Move(move.history.mirrored(), move.design);
  }

  private UndoHistory mirrored() {
    return new UndoHistory(/* past= */ future, /* future= */ past, null);
  }

  private static List<Step> pushed(List<Step> steps, Step step) {
    return Stream.concat(steps.stream().skip(steps.size() < MAX_STEPS ? 0 : 1), Stream.of(step))
        .toList();
  }

  /**
   * A copy whose unchanged files reuse the other design's parse, and whose other files have none.
   */
  private static Design reusing(Design donor, Design design) {
    SortedMap<String, DesignFile> files = new TreeMap<>();
    for (DesignFile file : design.files().values()) {
      SourceText unparsed = new SourceText(file.path(), file.source().raw());
      DesignFile bare = new DesignFile(unparsed, file.role(), file.outside(), file.original());
      files.put(file.path(), donor.file(file.path()).filter(file::equals).orElse(bare));
    }
    return new Design(files, design.notes());
  }
}
