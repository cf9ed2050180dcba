package dev.slurmloom.cli;

import dev.slurmloom.design.Design;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.report.DiffText;
import dev.slurmloom.report.FixSummary;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.Fixer;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.FileChange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fix", description = "Shows the safe fixes as a diff, or applies them.")
final class FixCommand extends Subcommand {
  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder, a slurm.conf or a topology file. Several combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--rule",
      paramLabel = "ID",
      description = "Also allows this rule's unsafe fix. May be repeated.")
  private Set<String> rules = new LinkedHashSet<>();

  @Option(
      names = "--choose",
      paramLabel = "WORDS",
      description = "Where such a rule has several fixes, takes the one with these words.")
  private String choice = "";

  @Option(names = "--write", description = "Changes the files.")
  private boolean write;

  @Override
  public Integer call() {
    rules.forEach(ExplainCommand::rule);
    if (rules.isEmpty() && !choice.isEmpty()) {
      throw new InputException("--choose needs --rule");
    }
    if (write) {
      DesignOpener.completeWrites(paths).forEach(options::remark);
    }
    options.openAll(paths).members().forEach(this::fix);
    return ExitStatus.FINE;
  }

  private void fix(ClusterSet.Member member) {
    if (!member.folder().isEmpty()) {
      options.remark("in " + member.folder() + ":");
    }
    Snapshot before = member.snapshot();
    options.remarkIfAssumed(before);
    Fixer.Result result = Fixer.apply(before, rules, choice);
    Design fixed = result.snapshot().design();
    DesignFolder folder = member.document().folder();
    List<FileChange> changes =
        folder == null ? FileChange.between(before.design(), fixed) : folder.changes(fixed);
    if (write) {
      if (folder == null) {
        throw new WriteException(
            paths.getFirst()
                + " is not one of Slurm's files, so there is nothing to write to. Use export"
                + " --fix.");
      }
      folder.save(fixed);
    }
    print(DiffText.of(changes.stream().map(member::placed).toList(), Terminal.ofStandardOutput()));
    if (!write && changes.stream().anyMatch(FileChange::isPatchPartial)) {
      options.remark(
          "the patch leaves out the changes that would show a secret; --write makes them");
    }
    FixSummary.lines(result, before, changes, rules, write).forEach(options::remark);
  }
}
