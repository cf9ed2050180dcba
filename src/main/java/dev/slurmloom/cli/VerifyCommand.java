package dev.slurmloom.cli;

import static java.util.Objects.requireNonNull;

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
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "verify",
    description = "Compares an export's manifest with sha256sum output gathered by clush or pdsh.",
    mixinStandardHelpOptions = true,
    versionProvider = VersionProvider.class)
final class VerifyCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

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
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    List<Manifest> manifests = List.copyOf(new ExportFolder(export).manifests().values());
    String gather = Terminal.plain(ReportCommand.of(manifests));
    if (report == null) {
      out.println(gather);
      return ExitStatus.FINE;
    }
    SourceText text =
        report.toString().equals("-")
            ? Disk.read(System.in, "standard input")
            : Disk.read(report, report.toString());
    Drift drift = Drift.of(manifests, HostReport.read(text));
    out.print(DriftText.of(drift, Terminal.ofStandardOutput()));
    out.flush();
    requireNonNull(spec)
        .commandLine()
        .getErr()
        .println("slurmloom: to gather a new report: " + gather);
    return drift.isClean() ? ExitStatus.FINE : ExitStatus.NOT_FINE;
  }
}
