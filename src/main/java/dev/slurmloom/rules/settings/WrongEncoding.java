package dev.slurmloom.rules.settings;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A file that an editor saved in a form that Slurm cannot split into lines. */
final class WrongEncoding implements Rule {
  @Override
  public Description description() {
    return new Description(
        "wrong-encoding",
        Severity.FATAL,
        "A file is saved as UTF-16, or with carriage returns alone",
        """
        Notepad's "Unicode" and the redirection of Windows PowerShell write UTF-16, which Slurm cannot read. Old Mac editors end lines with a carriage return alone, so Slurm sees one long line; if that starts with a comment, it sees nothing. Line ends from Windows are fine, and so are comments in any one-byte encoding.

        The fix saves the same text as UTF-8 with line feeds.\
        """);
  }

  @Override
  public boolean disownsFile() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Set<SourceText> seen = new HashSet<>();
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      for (SourceText file : files.walk().files()) {
        if (isMisencoded(file)) {
          seen.add(file);
          findings.accept(withFix(judged(files, file), file));
        }
      }
    }
    otherConfFiles(subject)
        .filter(file -> isMisencoded(file) && seen.add(file))
        .map(
            file ->
                withFix(
                    finding(fault(file), "Slurm does not get the settings that the file holds.")
                        .withSeverity(Severity.ERROR),
                    file))
        .forEach(findings);
  }

  /** gres.conf with its includes, cgroup.conf and the like. */
  private static Stream<SourceText> otherConfFiles(Subject subject) {
    return Stream.concat(
        IncludeWalk.from(FileRole.GRES_CONF, subject.design(), subject.release()).files().stream(),
        FileRole.named().stream()
            .filter(role -> role.fileName().endsWith(".conf") && role != FileRole.TOPOLOGY_CONF)
            .flatMap(role -> subject.design().file(role).stream())
            .map(DesignFile::source));
  }

  private static boolean isMisencoded(SourceText file) {
    return isUtf16(file.raw()) || hasOnlyReturns(file.raw());
  }

  private static Finding withFix(Finding finding, SourceText file) {
    return finding.at(file.span(0, 0)).withFix(Fix.unsafe(resave(file)));
  }

  private static String fault(SourceText file) {
    return file.path()
        + (isUtf16(file.raw())
            ? " is saved as UTF-16; save it as UTF-8"
            : " ends its lines with carriage returns alone, so Slurm sees one line");
  }

  private Finding judged(ConfFiles files, SourceText file) {
    String message = fault(file);
    if (isUtf16(file.raw()) || !ConfLine.allIn(file).isEmpty()) {
      return files.parseError(this, message);
    }
    if (files.top() == KeyScope.GLOBAL && file.equals(files.walk().files().getFirst())) {
      return files.refusal(this, message, "ClusterName needs to be specified");
    }
    return finding(message, "That line is a comment, so Slurm reads nothing of the file.")
        .withSeverity(files.read() ? Severity.ERROR : Severity.WARNING);
  }

  private static boolean isUtf16(String raw) {
    return raw.startsWith("\u00ff\u00fe") || raw.startsWith("\u00fe\u00ff");
  }

  private static boolean hasOnlyReturns(String raw) {
    return raw.indexOf('\n') < 0 && raw.strip().indexOf('\r') >= 0;
  }

  private static Edit resave(SourceText file) {
    return ConfPatch.edit(
        "Save as UTF-8 with line feeds",
        (patch, _) -> patch.patch().replaceRaw(file.span(0, file.raw().length()), resaved(file)));
  }

  private static String resaved(SourceText file) {
    String raw =
        isUtf16(file.raw())
            ? Bytes.encode(new String(file.bytes(), StandardCharsets.UTF_16))
            : file.raw();
    return raw.replaceAll("\r\n?", "\n");
  }
}
