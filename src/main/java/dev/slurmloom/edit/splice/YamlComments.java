package dev.slurmloom.edit.splice;

import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.text.SourceText;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds the comments of a YAML file, which its tree leaves out: each # that stands in no value. */
public final class YamlComments {
  private YamlComments() {}

  /** The bytes of each comment, by the offset of its #. */
  public static NavigableMap<Integer, String> in(SourceText source) {
    NavigableMap<Integer, String> comments = new TreeMap<>();
    String raw = source.raw();
    YamlNode root = YamlFile.of(source).root();
    int at = raw.indexOf('#');
    while (at >= 0) {
      int end = at + 1;
      if (root == null || !inScalar(root, at)) {
        end = YamlPatch.endOfLine(source.span(at, at));
        comments.put(at, raw.substring(at, end));
      }
      at = raw.indexOf('#', end);
    }
    return comments;
  }

  private static boolean inScalar(YamlNode node, int offset) {
    return offset >= node.span().start()
        && offset < node.span().end()
        && switch (node) {
          case YamlNode.Scalar _ -> true;
          case YamlNode.Sequence list ->
              list.items().stream().anyMatch(item -> inScalar(item, offset));
          case YamlNode.Mapping mapping ->
              mapping.entries().stream()
                  .anyMatch(
                      entry -> inScalar(entry.key(), offset) || inScalar(entry.value(), offset));
        };
  }
}
