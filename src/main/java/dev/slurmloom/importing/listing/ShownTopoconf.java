package dev.slurmloom.importing.listing;

import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads {@code scontrol show topoconf}: a topology.yaml with placeholders that would change its
 * meaning.
 */
public final class ShownTopoconf {
  private static final Pattern UNUSED_TYPE = Pattern.compile("(block|tree|ring|torus3d): \\{}");
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          " +((block|tree|ring|torus3d|flat): \\{}|flat: false|(children|nodes):( null| ~| ''|"
              + " \"\")?|\\w+: \\[])");
  private static final Pattern TYPE = Pattern.compile("(?m)^ +(block|tree|ring|torus3d|flat):");

  private ShownTopoconf() {}

  public static boolean isOne(SourceText source) {
    return OutputLines.opening(source)
            .anyMatch(line -> line.startsWith("%YAML") || line.contains("scontrol show topoconf"))
        && OutputLines.opening(source).anyMatch(UNUSED_TYPE.asMatchPredicate());
  }

  /** The text of the topology.yaml that it describes. */
  public static String read(SourceText source) {
    String yaml =
        source
            .span(source.contentStart(), source.raw().length())
            .text()
            .lines()
            .map(String::stripTrailing)
            .dropWhile(line -> !line.startsWith("- "))
            .takeWhile(line -> line.isEmpty() || line.startsWith("- ") || line.startsWith(" "))
            .filter(PLACEHOLDER.asMatchPredicate().negate())
            .collect(Collectors.joining("\n", "---\n", "\n"));
    if (!TYPE.matcher(yaml).find()) {
      throw new InputException(
          source.span(0, 0),
          "it holds no topology, as when the cluster uses topology.conf; import the output of"
              + " scontrol show topology");
    }
    return yaml;
  }
}
