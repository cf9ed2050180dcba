package dev.slurmloom.importing.format;

import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.listing.ListingLimits;
import dev.slurmloom.importing.listing.PrintedFields;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what {@code slurmd -C} prints, from one host or gathered by clush or pdsh. */
public final class SlurmdImporter implements Importer.OfNodes {
  private static final Pattern RECORD =
      Pattern.compile("(?:\\S+: +)?(?:ClusterName=\\(null\\) )?NodeName=.*");
  private static final Pattern AS_PRINTED =
      Pattern.compile(
          ".*NodeName=[\\w.-]+ CPUs=\\d+ Boards=\\d+ SocketsPerBoard=\\d+ CoresPerSocket=\\d+"
              + " ThreadsPerCore=\\d+ RealMemory=\\d+( (?:TmpDisk|Gres|Parameters)=\\S+)*");
  private static final Pattern OTHER_SETTING = Pattern.compile("(?i)(?!UpTime=)(\\w+=|Include\\s)");

  /** Equal machines report memory that differs by less than this share. */
  private static final double SAME_MEMORY = 0.01;

  @Override
  public String label(SourceText file) {
    return "slurmd -C";
  }

  /** A slurm.conf with such lines pasted in has other settings too, and is not this. */
  @Override
  public boolean recognises(SourceText source) {
    Map<Boolean, List<String>> lines =
        OutputLines.opening(source).collect(Collectors.partitioningBy(RECORD.asMatchPredicate()));
    List<String> records = lines.getOrDefault(true, List.of());
    return !records.isEmpty()
        && records.stream().allMatch(AS_PRINTED.asMatchPredicate())
        && ConfLine.allIn(source).stream().noneMatch(line -> line.startsWith("PartitionName"))
        && lines.getOrDefault(false, List.of()).stream()
            .noneMatch(line -> OTHER_SETTING.matcher(line).lookingAt());
  }

  /** Like nodes all get the lowest memory among them, as Slurm drains a node that has less. */
  @Override
  public List<ListedNode> read(List<SourceText> sources) {
    Map<Map<String, String>, List<ListedNode>> byShape = new LinkedHashMap<>();
    ListingLimits limits = new ListingLimits();
    for (SourceText source : sources) {
      OutputLines.forEach(
          source,
          line -> {
            if (RECORD.matcher(line.text()).matches()) {
              ListedNode node = node(line);
              limits.addNames(List.of(node.name()), line.span());
              byShape
                  .computeIfAbsent(node.withMemory(0).attributes(), _ -> new ArrayList<>())
                  .add(node);
            } else if (line.text().matches("(?!#).*(NodeName|RealMemory)=.*")) {
              throw line.unreadable("a whole line of slurmd -C");
            }
          });
    }
    List<ListedNode> nodes = new ArrayList<>();
    for (List<ListedNode> alike : byShape.values()) {
      long lowest = 0;
      alike.sort(Comparator.comparingLong(node -> node.number(ListedNode.MEMORY, 0)));
      for (ListedNode node : alike) {
        long memory = node.number(ListedNode.MEMORY, 0);
        lowest = memory - lowest > SAME_MEMORY * memory ? memory : lowest;
        nodes.add(node.withMemory(lowest));
      }
    }
    return nodes;
  }

  private static ListedNode node(OutputLines.Line line) {
    if (!AS_PRINTED.matcher(line.text()).matches()) {
      throw line.unreadable("a whole line of slurmd -C");
    }
    PrintedFields fields = new PrintedFields(line);
    Map<String, String> attributes = new LinkedHashMap<>();
    for (String key :
        List.of(
            "CPUs",
            "Boards",
            "SocketsPerBoard",
            "CoresPerSocket",
            "ThreadsPerCore",
            ListedNode.MEMORY)) {
      attributes.put(key, Long.toString(fields.required(key)));
    }
    Stream.of("Gres", "Parameters")
        .forEach(key -> fields.value(key).ifPresent(value -> attributes.put(key, value)));
    return new ListedNode(fields.nodeName(), attributes, List.of(), null);
  }
}
