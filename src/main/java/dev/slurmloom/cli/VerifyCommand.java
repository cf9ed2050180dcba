package dev.slurmloom.cli;

import dev.slurmloom.disk.Disk;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.export.verify.Drift;
import dev.slurmloom.export.verify.HostReport;
import dev.slurmloom.export.verify.ReportCommand;
import dev.slurmloom.report.DriftText;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Compares an export's manifest with sha256sum output gathered by clush or pdsh.")
final class VerifyCommand extends Subcommand {

  @Parameters(
      index = "0",
      paramLabel = "EXPORT_DIR",
      description = "The export that was rolled out.")
  private Path export = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "REPORT",
      description =
          "What the hosts answered; - is standard input. Without it, prints the command that"
              + " gathers it.")
  private @Nullable Path report;

  @Override
  public Integer call() throws IOException {

    List<Manifest> manifests = List.copyOf(new ExportFolder(export).manifests().values());
    String gather = Terminal.plain(ReportCommand.of(manifests));
    if (report == null) {
      print(gather + "\n");
      return ExitStatus.FINE;
    }
    SourceText text =
        report.toString().equals("-")
            ? Disk.read(System.in, "standard input")
            : Disk.read(report, report.toString());
    Drift drift = Drift.of(manifests, HostReport.read(text));
    print(DriftText.of(drift, Terminal.ofStandardOutput()));

    DesignOptions.remark("to gather a new report: " + gather, commandLine().getErr());
    return ExitStatus.of(drift.isClean());
  }
}
