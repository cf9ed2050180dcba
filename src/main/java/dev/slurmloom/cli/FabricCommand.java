package dev.slurmloom.cli;

import dev.slurmloom.analysis.cabling.NamedParts;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.export.cables.CableFile;
import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.report.FabricReport;
import dev.slurmloom.report.FlowReport;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fabric",
    description = "Shows the figures of the real networks, or writes their cables to a file.")
final class FabricCommand extends Subcommand {

  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A design with cables, or a dump or a cable list alone. Several combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--network", paramLabel = "NAME", description = "Only this one. Default: all.")
  private @Nullable String network;

  @Option(
      names = "--down",
      paramLabel = "DEVICES|DEVICE:PORT",
      description =
          "Shows what is left if these devices fail, or the cable in this port. Repeatable.")
  private List<String> down = new ArrayList<>();

  @Option(
      names = "--between",
      arity = "2",
      paramLabel = "DEVICES",
      description = "Shows only the most that can flow between two host lists of devices.")
  private List<String> between = new ArrayList<>();

  @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
  private @Nullable TextOrJson format;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Writes the cables instead: .csv for a point-to-point list; .xlsx for that, the bill of"
              + " materials and the racks; .dot for Cumulus PTM; .net for ibsim.")
  private @Nullable Path out;

  @Option(
      names = "--materials",
      paramLabel = "FILE",
      description = "Writes the bill of materials instead, as CSV.")
  private @Nullable Path materials;

  @Override
  public Integer call() {
    boolean writes = out != null || materials != null;
    if (writes && (format != null || !down.isEmpty() || !between.isEmpty())) {
      throw new InputException(
          "--down, --between and --format do not go with --out or --materials");
    }
    if (!between.isEmpty() && (!down.isEmpty() || between.size() > 2)) {
      throw new InputException("--between is given once, and does not go with --down");
    }
    DesignOptions.Opened opened = options.open(paths, CableChoice.ADD);
    Cabling cabling = opened.snapshot().cluster().cabling();
    List<Network> networks = chosen(cabling);
    FoundCables.guessNotice(cabling.doubtfulDevices()).ifPresent(options::remark);
    if (writes) {
      write(opened.document(), cabling, networks);
      return ExitStatus.FINE;
    }
    if (between.isEmpty()) {
      FabricReport report =
          new FabricReport(
              opened.snapshot().analysis(), networks, NamedParts.named(down, networks));
      print(format == TextOrJson.JSON ? report.json() : report.text());
    } else {
      FlowReport report = FlowReport.of(networks, between.getFirst(), between.getLast());
      print(format == TextOrJson.JSON ? report.json() : report.text());
    }
    return ExitStatus.FINE;
  }

  private List<Network> chosen(Cabling cabling) {
    cabling.requireWhole();
    if (cabling.cables().isEmpty()) {
      throw new InputException(
          paths.getFirst() + " has no cables. 'slurmloom import' adds them from a dump or a list.");
    }
    if (network == null) {
      return cabling.networks();
    }
    String known = cabling.networks().stream().map(Network::name).collect(Collectors.joining(", "));
    String refusal = "There is no network '" + network + "'; give one of " + known;
    return List.of(cabling.network(network).orElseThrow(() -> new InputException(refusal)));
  }

  private void write(OpenedDesign design, Cabling cabling, List<Network> networks) {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    if (out != null) {
      String name = out.toString();
      CableFile kind =
          CableFile.named(name)
              .orElseThrow(
                  () ->
                      new InputException(
                          "--out must end in .csv, .xlsx, .dot or .net, but is " + name));
      files.put(out, kind.of(cabling, networks));
      kind.leftOut(networks).ifPresent(options::remark);
    }
    if (materials != null) {
      if (CableFile.named(materials.toString()).orElse(null) != CableFile.CSV
          || materials.equals(out)) {
        throw new InputException(
            "--materials needs a file of its own that ends in .csv, but is " + materials);
      }
      files.put(materials, CableFile.materialsCsv(cabling, networks));
    }
    Set<Path> read =
        Stream.concat(paths.stream().map(Disk::real), design.realPaths())
            .collect(Collectors.toSet());
    for (Path file : files.keySet()) {
      if (read.contains(Disk.real(file))) {
        throw new InputException(file + " is one of the files that were read; write to another");
      }
    }
    files.forEach(Disk::write);
  }
}
