package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parse of a key=value file, or the limit that stopped it. The file keeps it either way. */
record ParsedConf(List<ConfLine> lines, @Nullable LimitException refusal) {
  static ParsedConf of(SourceText source) {
    try {
      return new ParsedConf(ConfParser.parse(source), null);
    } catch (LimitException e) {
      return new ParsedConf(List.of(), e);
    }
  }
}
