package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.SourceText;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** The edits behind this package's fixes. Each finds its places when it is applied. */
final class Cures {
  private Cures() {}

  static Edit edit(String label, ConfFiles files, BiConsumer<ConfFiles, Patch> change) {
    return new Edit(
        label,
        (design, cluster) -> {
          Patch patch = new Patch(design);
          change.accept(files.in(cluster), patch);
          return patch.apply();
        });
  }

  static Edit rename(ConfFiles files, Use use, String key) {
    return edit(
        "Write " + key,
        files,
        (now, patch) -> now.pairsOf(use).forEach(pair -> patch.replace(pair.keySpan(), key)));
  }

  static Edit remove(ConfFiles files, Use use) {
    return edit(
        "Remove " + use.known().name(),
        files,
        (now, patch) -> now.pairsOf(use).forEach(pair -> setOrRemove(patch, pair, "")));
  }

  /** Removes a key, and adds a word to another's list. */
  static Edit replaceWithWord(ConfFiles files, Use use, String key, String word) {
    return Edit.sequence(
        "Write " + key + "=" + word, List.of(addWord(key, word), remove(files, use)));
  }

  static Edit addWord(String key, String word) {
    return new Edit(
        "Add " + word + " to " + key,
        (design, cluster) -> {
          String list = cluster.settings().text(key).orElse("");
          return Arrays.stream(list.split(",")).anyMatch(word::equalsIgnoreCase)
              ? design
              : set(key, list.isEmpty() ? word : list + "," + word).apply(design, cluster);
        });
  }

  static Edit set(String key, String value) {
    return new Edit(
        "Write " + key + "=" + value,
        (design, cluster) -> {
          Patch patch = new Patch(design);
          cluster
              .settings()
              .pair(key)
              .ifPresentOrElse(
                  pair -> setOrRemove(patch, pair, value),
                  () -> {
                    SourceText conf = cluster.conf().files().getFirst();
                    patch.insert(conf, conf.contentStart(), key + "=" + value + conf.newline());
                  });
          return patch.apply();
        });
  }

  /** An empty value removes the pair. */
  static void setOrRemove(Patch patch, Pair pair, String value) {
    ConfLine line = ConfFiles.lineOf(pair);
    if (!value.isEmpty()) {
      patch.replace(pair.valueSpan(), value);
    } else {
      patch.delete(line.head().equals(pair) ? line.withoutComment() : pair.span());
    }
  }
}
