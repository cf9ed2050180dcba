package dev.slurmloom.rules.settings;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Jinja or ERB template in place of the file that it produces. */
final class TemplateFile implements Rule {
  private static final Pattern MARK = Pattern.compile("\\{\\{|\\{%|<%");
  // Free text may hold braces, and Slurm takes it.
  private static final Pattern IN_REASON =
      Pattern.compile("(?i)\\bReason\\s*=\\s*(\"[^\"]*|\\S*)$");

  private record FirstMark(Optional<Span> span) {}

  @Override
  public Description description() {
    return new Description(
        "template-file",
        Severity.FATAL,
        "The file is a Jinja or ERB template",
        """
        Ansible, Salt, Puppet and Chef keep Slurm's files as templates, with {{ }}, {% %} or <% %> where values go. Slurm cannot read a template, and nothing true can be said of the cluster from one, so this is the only finding. Marks in comments do not count.

        Render the template, or fetch the file from a host, and open that. For a topology.conf that Slurm does not read, this is a warning and the other files are checked without it.\
        """);
  }

  @Override
  public boolean disownsFile() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      files
          .walk()
          .files()
          .forEach(
              file ->
                  firstMark(file)
                      .ifPresent(
                          mark -> findings.accept(files.parseError(this, message(mark)).at(mark))));
    }
    if (subject.topologies().source() == FileRole.TOPOLOGY_YAML) {
      subject
          .design()
          .file(FileRole.TOPOLOGY_YAML)
          .flatMap(file -> firstMark(file.source()))
          .ifPresent(
              mark ->
                  findings.accept(
                      finding(message(mark), "slurmctld will not start if it reads this file.")
                          .withSeverity(subject.fatalIfInForce())
                          .at(mark)));
    }
  }

  private static String message(Span mark) {
    return mark.file()
        + " is "
        + (mark.raw().startsWith("<") ? "an ERB" : "a Jinja")
        + " template; render it and open the result";
  }

  private static Optional<Span> firstMark(SourceText file) {
    return file.derived(FirstMark.class, _ -> new FirstMark(search(file))).span();
  }

  private static Optional<Span> search(SourceText file) {
    String raw = file.raw();
    if (raw.indexOf('{') < 0 && (raw.indexOf('<') < 0 || !raw.contains("<%"))) {
      return Optional.empty();
    }
    Matcher mark = MARK.matcher(raw);
    int from = 0;
    while (from >= 0 && mark.find(from)) {
      String before = raw.substring(raw.lastIndexOf('\n', mark.start()) + 1, mark.start());
      if (!before.contains("#") && !IN_REASON.matcher(before).find()) {
        return Optional.of(file.span(mark.start(), mark.end()));
      }
      from = raw.indexOf('\n', mark.end());
    }
    return Optional.empty();
  }
}
