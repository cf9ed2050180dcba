package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A parsed YAML file: its first document, as far as it could be read.
 *
 * @param root null if the file holds no value
 * @param error where and why reading stopped, if it did
 */
public record YamlFile(@Nullable YamlNode root, @Nullable SyntaxError error) {
  /** Text that is not YAML. */
  public record SyntaxError(Span span, String cause) {}

  public static YamlFile of(SourceText source) {
    return source.derived(YamlFile.class, YamlParser::parse);
  }
}
