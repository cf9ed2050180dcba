package dev.slurmloom.report;

import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.ShellQuoting;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.upgrade.UpgradePlan;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What {@code upgrade} prints. Scripts depend on the JSON's names: only add to them.
 *
 * @param paths as they were given, for the commands that it suggests
 */
public record UpgradeReport(UpgradePlan plan, ClusterSet clusters, List<Path> paths) {
  private static final Pattern BARE_PATH = Pattern.compile("[\\w./+-]+");

  record Result(int schemaVersion, String target, List<StopEntry> stops) {}

  record StopEntry(
      String release, List<SettingEntry> settings, List<String> cautions, List<String> steps) {}

  record SettingEntry(JsonReport.FindingEntry finding, String command) {}

  public String text(Terminal terminal) {
    StringBuilder out = new StringBuilder(plan.summary()).append('\n');
    for (UpgradePlan.Stop stop : plan.stops()) {
      out.append('\n').append(terminal.bold("To " + stop.release())).append('\n');
      if (!stop.settings().isEmpty()) {
        out.append("First change the files. On ").append(stop.release()).append(":\n");
      }
      for (UpgradePlan.Setting setting : stop.settings()) {
        CheckedCluster cluster = CheckedCluster.of(clusters.member(setting.folder()));
        out.append(FindingText.withoutFixes(setting.finding(), cluster, terminal));
        fix(setting)
            .ifPresent(
                fix ->
                    out.append("    ")
                        .append(terminal.green("fix: " + fix.label()))
                        .append(terminal.faint(" (" + how(setting) + ")"))
                        .append('\n'));
      }
      stop.cautions().forEach(caution -> out.append(Terminal.wrapped(caution, "")));
      out.append(ComparisonText.numbered(stop.steps()));
    }
    return out.toString();
  }

  public String markdown() {
    StringBuilder out = new StringBuilder(plan.summary()).append("\n\n");
    for (UpgradePlan.Stop stop : plan.stops()) {
      out.append("### To ").append(stop.release()).append("\n\n");
      out.append(
          Markdown.list(
              "First change the files",
              "-",
              stop.settings().stream().map(UpgradeReport::line).toList()));
      // Indented, a command is code whatever its path holds.
      String commands =
          stop.settings().stream()
              .flatMap(setting -> command(setting).stream())
              .distinct()
              .map(command -> "    " + Terminal.plain(command).replace('\n', ' ') + "\n")
              .collect(Collectors.joining());
      out.append(
          commands.isEmpty() ? "" : "**Commands that make the changes**\n\n" + commands + "\n");
      out.append(Markdown.list("What the changes take", "-", stop.cautions()));
      out.append(Markdown.list("Steps", "1.", stop.steps()));
    }
    return out.toString();
  }

  public String json() {
    return Json.write(
        new Result(
            1,
            plan.target().label(),
            plan.stops().stream()
                .map(
                    stop ->
                        new StopEntry(
                            stop.release().label(),
                            stop.settings().stream().map(this::entry).toList(),
                            stop.cautions(),
                            stop.steps()))
                .toList()));
  }

  private SettingEntry entry(UpgradePlan.Setting setting) {
    String cluster = clusters.member(setting.folder()).snapshot().cluster().name();
    return new SettingEntry(
        JsonReport.finding(setting.finding(), cluster), command(setting).orElse(""));
  }

  private static String line(UpgradePlan.Setting setting) {
    return (setting.folder().isEmpty() ? "" : setting.folder() + ": ")
        + setting.finding().message()
        + fix(setting).map(fix -> ". " + fix.label()).orElse("")
        + (isUnsafe(setting) ? " (unsafe: look before you apply it)" : "");
  }

  private static Optional<Fix> fix(UpgradePlan.Setting setting) {
    return setting.finding().fixes().stream().min(Comparator.comparing(fix -> !fix.safe()));
  }

  private static boolean isUnsafe(UpgradePlan.Setting setting) {
    return setting.fixOptions().contains("--rule");
  }

  private String how(UpgradePlan.Setting setting) {
    String safety = isUnsafe(setting) ? "unsafe, so look first without --write: " : "safe: ";
    return command(setting).map(command -> safety + command).orElse("by hand");
  }

  /** In a federation it names the member, since the others may be on other releases. */
  private Optional<String> command(UpgradePlan.Setting setting) {
    if (setting.fixOptions().isEmpty()
        || clusters.member(setting.folder()).document().folder() == null) {
      return Optional.empty();
    }
    Path first = paths.getFirst();
    List<Path> files =
        setting.folder().isEmpty()
            ? paths
            : List.of(
                first.endsWith(Notes.FILE_NAME)
                    ? first.resolveSibling(setting.folder())
                    : first.resolve(setting.folder()));
    return Optional.of(
        "slurmloom fix "
            + files.stream().map(UpgradeReport::shellWord).collect(Collectors.joining(" "))
            + " "
            + String.join(" ", setting.fixOptions())
            + " --write");
  }

  private static String shellWord(Path path) {
    return ShellQuoting.word((path.toString().startsWith("-") ? "./" : "") + path, BARE_PATH);
  }
}
