package dev.slurmloom.syntax;

import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Optional;

/** Where something is defined: a line of a key=value file, or a mapping in YAML. */
public sealed interface Declaration permits ConfLine, YamlNode.Mapping {
  Span span();

  /** The pairs with a plain value, in file order. */
  List<Pair> pairs();

  /** The last pair with this key, as Slurm takes the last. */
  Optional<Pair> pair(String key);
}
