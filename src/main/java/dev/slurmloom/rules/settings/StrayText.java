package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A word that is no part of any key=value. */
final class StrayText implements Rule {
  @Override
  public Description description() {
    return new Description(
        "stray-text",
        Severity.FATAL,
        "A line holds text that is not Key=Value",
        """
        Outside comments Slurm takes only Key=Value. The usual causes are a value with blanks but no double quotes (single quotes are ordinary characters), a key with nothing after its = (an empty value is written ""), a comment without its #, and a no-break space pasted from a web page.

        Where a known key has a colon or a blank before a valid value, the fix writes the =. Otherwise it quotes the value, or turns the rest of the line into a comment; either is a guess at what was meant.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<MissingEquals> slips = new ArrayList<>();
      List<SyntaxBreak> others = new ArrayList<>();
      for (SyntaxBreak stray : files.breaks(SyntaxBreak.Kind.STRAY)) {
        MissingEquals.at(stray, files.top(), subject.release())
            .ifPresentOrElse(slips::add, () -> others.add(stray));
      }
      if (!slips.isEmpty()) {
        findings.accept(report(files, slips));
      }
      for (List<SyntaxBreak> same : ConfFiles.grouped(others, StrayText::mistake)) {
        SyntaxBreak first = same.getFirst();
        Finding finding =
            files
                .parseError(this, message(first) + SettingWording.times(same.size()))
                .at(first.span());
        if (isUnquoted(first)) {
          finding = finding.withFix(cure("Put the value in double quotes", same, StrayText::quote));
        } else if (isTrailing(first)) {
          finding =
              finding.withFix(
                  cure(
                      "Turn it into a comment",
                      same,
                      (patch, stray) ->
                          patch.insert(stray.span().source(), stray.span().start(), "# ")));
        }
        findings.accept(finding);
      }
    }
  }

  private Finding report(ConfFiles files, List<MissingEquals> slips) {
    MissingEquals first = slips.getFirst();
    String label =
        slips.size() == 1
            ? "Write " + Words.brief(first.key() + "=" + first.value())
            : "Write = after each key";
    Edit mend =
        ConfPatch.edit(
            label, (patch, _) -> slips.forEach(slip -> patch.patch().replaceRaw(slip.gap(), "=")));
    return files
        .parseError(
            this, first.key() + " needs = before its value" + SettingWording.times(slips.size()))
        .at(first.gap())
        .withFix(new Fix(mend, slips.stream().allMatch(MissingEquals::isCertain)));
  }

  private static String mistake(SyntaxBreak stray) {
    if (hasOddBlank(stray) || isUnquoted(stray) || isBareKey(stray)) {
      return message(stray);
    }
    return stray
        .pairBefore()
        .map(pair -> "after " + pair.key())
        .orElse("in " + stray.span().file());
  }

  private static String message(SyntaxBreak stray) {
    String word = stray.span().text();
    if (hasOddBlank(stray)) {
      return "An invisible character, such as a no-break space, stands where Slurm takes only a"
          + " plain blank";
    }
    if (isBareKey(stray)) {
      return Words.brief(word.replace("=", "")) + " has no value";
    }
    if (isUnquoted(stray)) {
      return "The value of "
          + stray.pairBefore().orElseThrow().key()
          + " has blanks, so it needs double quotes";
    }
    return SettingWording.quoted(word)
        + stray
            .pairBefore()
            .map(pair -> " is left over after " + Words.brief(pair.key()))
            .orElse(" is not Key=Value");
  }

  private static boolean hasOddBlank(SyntaxBreak stray) {
    return stray
        .span()
        .text()
        .chars()
        .anyMatch(
            c -> Character.isSpaceChar(c) ? c != ' ' : Character.getType(c) == Character.FORMAT);
  }

  private static boolean isBareKey(SyntaxBreak stray) {
    return stray.span().raw().matches("\\w+=")
        || (stray.span().raw().matches("\\w+")
            && stray.line().strays().size() == 2
            && stray.line().strays().getLast().raw().equals("="));
  }

  private static boolean isUnquoted(SyntaxBreak stray) {
    return !isBareKey(stray)
        && stray
            .pairBefore()
            .filter(
                pair ->
                    !pair.valueSpan().raw().contains("\"")
                        && (pair.is("Reason") || pair.value().startsWith("'")))
            .isPresent();
  }

  /** Whether a comment would hide neither a setting nor a continuation. */
  private static boolean isTrailing(SyntaxBreak stray) {
    Span rest = stray.span().source().span(stray.span().start(), stray.line().span().end());
    return !rest.raw().contains("\\")
        && stray.line().pairs().stream().allMatch(pair -> pair.keyStart() < rest.start());
  }

  private static void quote(Patch patch, SyntaxBreak stray) {
    Pair pair = stray.pairBefore().orElseThrow();
    int nextPair =
        stray.line().pairs().stream()
            .mapToInt(Pair::keyStart)
            .filter(start -> start > pair.keyStart())
            .findFirst()
            .orElse(Integer.MAX_VALUE);
    int end =
        stray.line().strays().stream()
            .mapToInt(Span::end)
            .filter(each -> each < nextPair)
            .max()
            .orElse(pair.valueEnd());
    Span value = pair.source().span(pair.valueStart(), end);
    patch.replaceRaw(value, "\"" + value.raw().replaceAll("^'|'$", "") + "\"");
  }

  private static Fix cure(
      String label, List<SyntaxBreak> strays, BiConsumer<Patch, SyntaxBreak> change) {
    return Fix.unsafe(
        ConfPatch.edit(
            label,
            (patch, _) ->
                strays.stream()
                    .filter(stray -> isUnquoted(stray) || isTrailing(stray))
                    .forEach(stray -> change.accept(patch.patch(), stray))));
  }
}
