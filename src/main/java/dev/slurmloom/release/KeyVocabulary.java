package dev.slurmloom.release;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The words or plugins that one key takes, over all releases. */
final class KeyVocabulary {
  private static final Map<String, List<CatalogResource.CatalogRow>> ROWS =
      CatalogResource.byKey("words.tsv");
  private static final Map<String, KeyVocabulary> LOADED = new ConcurrentHashMap<>();

  /**
   * One word, or one more way to spell it during part of its life.
   *
   * @param spellings everything that Slurm takes for this word, where that is more than the word
   *     itself
   */
  record Word(
      String name, KeyLifetime lifetime, Optional<String> successor, Optional<Pattern> spellings) {}

  private final ValueType type;
  private final List<Word> words = new ArrayList<>();

  private KeyVocabulary(ConfKey key) {
    type = key.type();
    for (CatalogResource.CatalogRow row : ROWS.getOrDefault(key.id(), List.of())) {
      Optional<Pattern> spellings =
          row.optional(6).map(regex -> Pattern.compile(regex, Pattern.CASE_INSENSITIVE));
      words.add(new Word(row.text(1), row.lifetime(2), row.optional(5), spellings));
    }
  }

  static KeyVocabulary of(ConfKey key) {
    return LOADED.computeIfAbsent(key.id(), _ -> new KeyVocabulary(key));
  }

  /** The word that {@code text} spells, preferring one that works in {@code release}. */
  Optional<Word> find(String text, Release release) {
    Word best = null;
    for (Word word : words) {
      if (spells(text, word)
          && (best == null
              || word.lifetime().status(release).compareTo(best.lifetime().status(release)) < 0)) {
        best = word;
      }
    }
    return Optional.ofNullable(best);
  }

  List<String> current(Release release) {
    return words.stream()
        .filter(word -> word.lifetime().status(release) == KeyStatus.CURRENT)
        .map(Word::name)
        .distinct()
        .toList();
  }

  /** What the plugins' names start with, such as "select/"; empty for plain words. */
  String prefix() {
    return type.isPlugin()
        ? words.getFirst().name().substring(0, words.getFirst().name().indexOf('/') + 1)
        : "";
  }

  private boolean spells(String text, Word word) {
    if (word.spellings().isPresent()) {
      return word.spellings().get().matcher(text).matches();
    }
    // A plugin's name is that of a file, so its case matters.
    return switch (type) {
      case PLUGIN -> text.equals(word.name());
      case PLUGINS -> text.equals(word.name()) || word.name().equals(prefix() + text);
      default -> text.equalsIgnoreCase(word.name());
    };
  }
}
