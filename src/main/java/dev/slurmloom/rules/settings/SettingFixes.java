package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.function.BiConsumer;

/** The edits behind this package's fixes. Each finds its places when it is applied. */
final class SettingFixes {
  private SettingFixes() {}

  static Edit edit(String label, ConfFiles files, BiConsumer<ConfFiles, Patch> change) {
    return ConfPatch.edit(
        label, (patch, cluster) -> change.accept(files.in(cluster), patch.patch()));
  }

  static Edit rename(ConfFiles files, KeyUse use, String key) {
    return edit(
        "Write " + key,
        files,
        (now, patch) -> now.pairsOf(use).forEach(pair -> patch.replace(pair.keySpan(), key)));
  }

  static Edit moveToFront(ConfFiles files, KeyUse use) {
    return edit(
        "Start the line with " + use.first().key(),
        files,
        (now, patch) ->
            now.pairsOf(use)
                .forEach(
                    pair -> {
                      Span head = ConfLine.holding(pair).head().span();
                      patch.replaceRaw(head, pair.span().raw());
                      patch.replaceRaw(pair.span(), head.raw());
                    }));
  }

  static Edit remove(ConfFiles files, KeyUse use) {
    return edit(
        "Remove " + use.known().name(),
        files,
        (now, patch) -> now.pairsOf(use).forEach(pair -> setOrRemove(patch, pair, "")));
  }

  /** Removes a key, and adds a word to another's list. */
  static Edit replaceWithWord(ConfFiles files, KeyUse use, String key, String word) {
    return Edit.sequence(
        "Write " + key + "=" + word,
        List.of(SettingEdits.addOption(key, word), remove(files, use)));
  }

  static Edit set(String key, String value) {
    return SettingEdits.set(key, value).named("Write " + key + "=" + value);
  }

  /** An empty value removes the pair. */
  static void setOrRemove(Patch patch, Pair pair, String value) {
    ConfLine line = ConfLine.holding(pair);
    if (!value.isEmpty()) {
      patch.replace(pair.valueSpan(), value);
    } else {
      patch.delete(line.head().equals(pair) ? line.withoutComment() : pair.span());
    }
  }
}
