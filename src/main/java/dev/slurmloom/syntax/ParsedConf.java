package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parse of a key=value file, or the limit that stopped it. The file keeps it either way. */
record ParsedConf(List<ConfLine> lines, @Nullable LimitException refusal) {
  static ParsedConf of(SourceText source) {
    return keptWith(source, () -> ConfParser.parse(source));
  }

  static void after(SourceText earlier, SourceText changed) {
    keptWith(changed, () -> ConfParser.parse(changed, earlier, of(earlier).lines));
  }

  private static ParsedConf keptWith(SourceText source, Supplier<List<ConfLine>> parse) {
    return source.derived(
        ParsedConf.class,
        _ -> {
          try {
            return new ParsedConf(parse.get(), null);
          } catch (LimitException e) {
            return new ParsedConf(List.of(), e);
          }
        });
  }
}
