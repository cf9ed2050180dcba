package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.listing.ListingLimits;
import dev.slurmloom.importing.listing.NodesJson;
import dev.slurmloom.importing.listing.PrintedFields;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code scontrol show nodes}, in paragraphs, with {@code -o} or as JSON. */
public final class ShownNodesImporter implements Importer.OfNodes {
  private static final String START = "NodeName=";
  private static final Pattern TELLTALE =
      Pattern.compile("(?:^|NodeName=\\S+ .*)CPUAlloc=\\d+ .*CPUTot=\\d");

  @Override
  public String label(SourceText file) {
    return "scontrol show nodes";
  }

  @Override
  public boolean recognises(SourceText source) {
    return NodesJson.listsNodes(source)
        || OutputLines.opening(source).anyMatch(line -> TELLTALE.matcher(line).lookingAt());
  }

  @Override
  public List<ListedNode> read(List<SourceText> files) {
    return files.stream().flatMap(file -> nodesIn(file).stream()).toList();
  }

  private static List<ListedNode> nodesIn(SourceText source) {
    List<PrintedFields> records = new ArrayList<>();
    ListingLimits limits = new ListingLimits();
    if (NodesJson.listsNodes(source)) {
      NodesJson.read(source, item -> records.add(item.asPrinted()))
          .cutShort()
          .ifPresent(
              place -> {
                throw new InputException(place, "the JSON is cut short");
              });
      return records.stream().map(ShownNodesImporter::node).toList();
    }
    OutputLines.forEach(
        source,
        line -> {
          if (line.text().startsWith(START)) {
            limits.addNames(List.of(line.text()), line.span());
            records.add(new PrintedFields(line));
          } else if (TELLTALE.matcher(line.text()).lookingAt()
              && (records.isEmpty() || records.getLast().text("CPUTot").isPresent())) {
            throw line.unreadable("a line that starts with NodeName= before this node's CPUs");
          } else if (!records.isEmpty() && !line.text().startsWith("#")) {
            records.getLast().add(line);
          }
        });
    return records.stream().map(ShownNodesImporter::node).toList();
  }

  private static ListedNode node(PrintedFields fields) {
    String name = fields.nodeName();
    Map<String, String> line = new LinkedHashMap<>();
    String hostname = fields.host("NodeHostName").orElse(name);
    if (!hostname.equals(name)) {
      line.put("NodeHostname", hostname);
    }
    fields
        .host("NodeAddr")
        .filter(address -> !address.equals(hostname))
        .ifPresent(address -> line.put("NodeAddr", address));
    line.put("CPUs", Long.toString(fields.required("CPUTot")));
    long boards = Math.max(1, fields.number("Boards").orElse(1L));
    line.put("Boards", Long.toString(boards));
    line.put("SocketsPerBoard", Long.toString(Math.max(1, fields.required("Sockets") / boards)));
    for (String key : List.of("CoresPerSocket", "ThreadsPerCore", ListedNode.MEMORY)) {
      line.put(key, Long.toString(fields.required(key)));
    }
    for (String key : List.of("MemSpecLimit", "CoreSpecCount", "TmpDisk")) {
      fields.number(key).filter(n -> n > 0).ifPresent(n -> line.put(key, n.toString()));
    }
    if (!line.containsKey("CoreSpecCount")) {
      fields.value("CPUSpecList").ifPresent(list -> line.put("CpuSpecList", list));
    }
    fields.number("Weight").filter(n -> n != 1).ifPresent(n -> line.put("Weight", n.toString()));
    // What is in parentheses is the sockets that slurmd found the devices on.
    line.put("Gres", Gres.withoutSockets(fields.value("Gres").orElse("")));
    line.put(
        "Features",
        fields.value("AvailableFeatures").or(() -> fields.value("Features")).orElse(""));
    List<String> state = List.of(fields.text("State").orElse("").split("\\W+"));
    Stream.of("FUTURE", "CLOUD")
        .filter(state::contains)
        .findFirst()
        .ifPresent(word -> line.put("State", word));
    return new ListedNode(
        name,
        line,
        fields.partitions(),
        fields.text("Version").flatMap(Release::parse).orElse(null));
  }
}
