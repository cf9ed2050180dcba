package dev.slurmloom.edit.nodes;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A node line as {@code slurmd -C} prints it, or just some of its pairs.
 *
 * @param name the NodeName value; empty if there is none
 */
public record PastedNode(String name, Map<String, String> attributes) {
  /**
   * Reads the NodeName line, else the first, and passes over the rest, such as UpTime.
   *
   * @throws EditRefused if there is no such line, or it holds anything but pairs
   */
  public static PastedNode parse(String text) {
    List<ConfLine> lines =
        ConfLine.allIn(SourceText.ofText("pasted", Listing.clean(text))).stream()
            .filter(line -> !line.pairs().isEmpty())
            .toList();
    ConfLine line =
        lines.stream()
            .filter(each -> each.startsWith("NodeName"))
            .findFirst()
            .or(() -> lines.stream().findFirst())
            .orElseThrow(
                () ->
                    new EditRefused(
                        "Paste what slurmd -C prints, such as NodeName=n1 CPUs=64"
                            + " RealMemory=257000."));
    if (!line.strays().isEmpty()) {
      throw new EditRefused(
          "\"" + Words.brief(line.strays().getFirst().text()) + "\" is not of the form Key=value.");
    }
    Map<String, String> attributes = new LinkedHashMap<>();
    line.pairs().stream()
        .filter(pair -> !pair.is("NodeName") && !pair.is("UpTime"))
        .forEach(pair -> attributes.put(pair.key(), pair.value()));
    return new PastedNode(
        line.pair("NodeName").map(Pair::value).orElse(""), Collections.unmodifiableMap(attributes));
  }

  /** For text whose line ends were dropped, as a text field does: "RealMemory=1UpTime=2". */
  public static PastedNode parseOneLine(String text) {
    return parse(text.replaceAll("(?=NodeName=|UpTime=|Found gpu)", "\n"));
  }
}
