package dev.slurmloom.workspace.save;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.LineDiff;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file's change as the raw lines of a unified diff that shows no password or token. */
final class PatchText {
  private static final int CONTEXT = 3;

  /** One side's lines, as they are and as they may be shown. */
  private record Side(List<String> lines, List<String> shown) {
    static Side of(String path, @Nullable String raw) {
      SourceText source = new SourceText(path, raw == null ? "" : raw);
      List<String> lines = new ArrayList<>();
      List<String> shown = new ArrayList<>();
      FileSecrets secrets = FileSecrets.of(source);
      int length = source.raw().length();
      for (int start = 0; start < length; ) {
        int newline = source.raw().indexOf('\n', start);
        int end = newline < 0 ? length : newline;
        String unended = newline < 0 ? "\n\\ No newline at end of file" : "";
        lines.add(source.span(start, end).raw() + unended);
        shown.add(secrets.mask(source.span(start, end)) + unended);
        start = end + 1;
      }
      return new Side(lines, shown);
    }

    boolean isSecret(int line) {
      return line >= 0 && line < lines.size() && !lines.get(line).equals(shown.get(line));
    }
  }

  /** Old lines from {@code old} up to {@code oldEnd} become new lines, likewise. */
  private record Change(int old, int oldEnd, int now, int nowEnd) {}

  private final String name;
  private final List<String> heading;
  private final Side before;
  private final Side after;
  private final List<Change> changes = new ArrayList<>();

  PatchText(FileChange change) {
    name = Bytes.encode(change.path());
    heading =
        List.of(
            change.before() == null ? "/dev/null" : "a/" + name,
            change.after() == null ? "/dev/null" : "b/" + name);
    before = Side.of(change.path(), change.before());
    after = Side.of(change.path(), change.after());
    for (AbstractDelta<String> delta : LineDiff.between(before.lines, after.lines).getDeltas()) {
      Chunk<String> old = delta.getSource();
      Chunk<String> now = delta.getTarget();
      changes.add(new Change(old.getPosition(), old.last() + 1, now.getPosition(), now.last() + 1));
    }
  }

  /** To read: secrets are masked, so it may not apply. */
  List<String> masked() {
    Patch<String> patch = new Patch<>();
    for (Change change : changes) {
      patch.addDelta(
          new ChangeDelta<>(
              new Chunk<>(change.old, before.shown.subList(change.old, change.oldEnd)),
              new Chunk<>(change.now, after.shown.subList(change.now, change.nowEnd))));
    }
    return physical(
        UnifiedDiffUtils.generateUnifiedDiff(
                heading.getFirst(), heading.getLast(), before.shown, patch, CONTEXT)
            .stream()
            .map(line -> line.startsWith("@@") ? line.replaceAll("([-+])1,0 ", "$10,0 ") : line));
  }

  /**
   * To apply. A masked line would not match, or would put the mask in the password's place, so a
   * secret line is never context, and a change to one is only described, in comments.
   */
  List<String> applicable() {
    if (changes.stream().noneMatch(change -> hasSecret(change, CONTEXT))) {
      return masked();
    }
    List<String> comments = new ArrayList<>();
    List<String> hunks = new ArrayList<>();
    int used = 0;
    int growth = 0;
    boolean lacksContext = false;
    List<Change> placed = placed();
    for (int i = 0; i < placed.size(); i++) {
      Change change = placed.get(i);
      if (isLeftOut(change)) {
        comments.add(
            "# Not in this patch, as it would show a secret: at " + name + ":" + (change.old + 1));
        physical(body(change)).forEach(line -> comments.add("#   " + line));
        used = change.oldEnd;
        continue;
      }
      int next = i + 1 < placed.size() ? placed.get(i + 1).old : before.lines.size();

      int trailing = 0;
      while (trailing < CONTEXT
          && change.oldEnd + trailing < next
          && !isSecretAfter(change, trailing)) {
        trailing++;
      }
      // With less context after a hunk than before it, patch looks only at the end of the file.
      boolean atEnd = change.oldEnd + trailing == before.lines.size();
      int leading = 0;
      while (leading < (atEnd ? CONTEXT : trailing)
          && change.old - leading > used
          && !isSecretBefore(change, leading)) {
        leading++;
      }
      lacksContext |= trailing == 0 && !atEnd;
      int first = change.old - leading;
      used = change.oldEnd + trailing;
      int grows = change.nowEnd - change.now - (change.oldEnd - change.old);
      hunks.add(
          "@@ -"
              + range(first, used - first)
              + " +"
              + range(first + growth, used - first + grows)
              + " @@");
      before.shown.subList(first, change.old).forEach(line -> hunks.add(" " + line));
      body(change).forEach(hunks::add);
      before.shown.subList(change.oldEnd, used).forEach(line -> hunks.add(" " + line));
      growth += grows;
    }
    if (lacksContext) {
      comments.add(
          "# A secret follows a change in " + name + ": use patch, or git apply --unidiff-zero");
    }
    if (!hunks.isEmpty()) {
      comments.addAll(List.of("--- " + heading.getFirst(), "+++ " + heading.getLast()));
    }
    return physical(Stream.concat(comments.stream(), hunks.stream()));
  }

  /** Whether {@link #applicable} leaves a change out. */
  boolean isPartial() {
    return changes.stream().anyMatch(this::isLeftOut);
  }

  /** The changes, each moved clear of a secret that follows it; two that then meet are one. */
  private List<Change> placed() {
    List<Change> placed = new ArrayList<>();
    for (Change change : changes) {
      Change next = isLeftOut(change) ? change : clearOfSecret(change);
      if (!placed.isEmpty()
          && placed.getLast().oldEnd == next.old
          && !isLeftOut(placed.getLast())) {
        Change last = placed.removeLast();
        next = new Change(last.old, next.oldEnd, last.now, next.nowEnd);
      }
      placed.add(next);
    }
    return placed;
  }

  /** New lines between two secrets have nothing to be found by, and git would put them last. */
  private boolean isLeftOut(Change change) {
    return hasSecret(change, 0)
        || (change.old == change.oldEnd && isSecretBefore(change, 0) && isSecretAfter(change, 0));
  }

  /**
   * Git takes a hunk with no context after it for the end of the file. Of two equal lines the first
   * can be the one that changes, which leaves the second as context. Failing that, new lines take
   * the line before them along, so that git refuses them and does not misplace them.
   */
  private Change clearOfSecret(Change change) {
    if (!isSecretAfter(change, 0) || change.old == 0 || isSecretBefore(change, 0)) {
      return change;
    }
    Change wider = new Change(change.old - 1, change.oldEnd, change.now - 1, change.nowEnd);
    if (before.lines.get(change.oldEnd - 1).equals(after.lines.get(change.nowEnd - 1))) {
      return new Change(wider.old, wider.oldEnd - 1, wider.now, wider.nowEnd - 1);
    }
    return change.old == change.oldEnd ? wider : change;
  }

  private boolean hasSecret(Change change, int around) {
    return IntStream.range(change.old - around, change.oldEnd + around).anyMatch(before::isSecret)
        || IntStream.range(change.now - around, change.nowEnd + around).anyMatch(after::isSecret);
  }

  private boolean isSecretBefore(Change change, int gap) {
    return before.isSecret(change.old - gap - 1) || after.isSecret(change.now - gap - 1);
  }

  private boolean isSecretAfter(Change change, int gap) {
    return before.isSecret(change.oldEnd + gap) || after.isSecret(change.nowEnd + gap);
  }

  private Stream<String> body(Change change) {
    return Stream.concat(
        before.shown.subList(change.old, change.oldEnd).stream().map("-"::concat),
        after.shown.subList(change.now, change.nowEnd).stream().map("+"::concat));
  }

  private static String range(int first, int count) {
    return (count == 0 ? first : first + 1) + "," + count;
  }

  private static List<String> physical(Stream<String> lines) {
    return lines.flatMap(line -> Arrays.stream(line.split("\n"))).toList();
  }
}
