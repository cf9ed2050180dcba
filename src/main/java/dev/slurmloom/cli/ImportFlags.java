package dev.slurmloom.cli;

import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.sheet.CableHeadings;
import dev.slurmloom.importing.tree.CableOptions;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.open.InputPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** How the devices of a dump become hosts and switches. */
final class ImportFlags {
  @Option(
      names = "--node-name-map",
      paramLabel = "FILE",
      description = "Names devices by GUID, as for the InfiniBand tools.")
  private @Nullable Path nameMap;

  @Option(
      names = "--host-pattern",
      paramLabel = "REGEX",
      description = "Finds the host's name in an adapter's description: its first group.")
  private @Nullable Pattern hostPattern;

  @Option(
      names = "--ignore-adapters",
      paramLabel = "REGEX",
      description = "Leaves out adapters by description or GUID, such as a storage rail's.")
  private @Nullable Pattern ignoredAdapters;

  @Option(
      names = "--ignore-switches",
      paramLabel = "REGEX",
      description = "Leaves out switches by description, name or GUID.")
  private @Nullable Pattern ignoredSwitches;

  @Option(
      names = "--keep-domain",
      description = "Keeps the domain in host names where no slurm.conf settles them.")
  private boolean keepDomain;

  @Option(
      names = "--column",
      paramLabel = "HEADING=MEANING",
      description =
          "Says what a heading in a list of cables means, such as 'Von=a_device'. May be repeated.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--sheet",
      paramLabel = "NAME",
      description = "Reads only this sheet of a workbook. May be repeated.")
  private List<String> sheets = new ArrayList<>();

  @Option(
      names = "--device",
      paramLabel = "NAME",
      description =
          "The device that printed LLDP neighbours or nvidia-smi -q. Default: the file's name.")
  private String device = "";

  private Map<String, String> meanings() {
    Map<String, String> meanings = new LinkedHashMap<>();
    for (String column : columns) {
      int cut = column.lastIndexOf('=');
      if (cut < 1 || !CableHeadings.MEANINGS.contains(column.substring(cut + 1))) {
        throw new InputException(
            "--column '"
                + column
                + "': write HEADING=MEANING, with one of "
                + String.join(", ", CableHeadings.MEANINGS));
      }
      meanings.put(column.substring(0, cut), column.substring(cut + 1));
    }
    return meanings;
  }

  static Pattern pattern(String written) {
    try {
      return Pattern.compile(written);
    } catch (PatternSyntaxException e) {
      throw new CommandLine.TypeConversionException(
          "'" + written + "' is not a regular expression: " + e.getDescription());
    }
  }

  ImportOptions options() {
    return new ImportOptions(
        nameMap == null ? NodeNameMap.EMPTY : InputPaths.nameMap(nameMap),
        hostPattern,
        ignoredAdapters,
        ignoredSwitches,
        keepDomain,
        new CableOptions(meanings(), sheets, device));
  }
}
