package dev.slurmloom.importing.listing;

import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What scontrol printed for show config, partition, nodes and topology, in any mixture. A record
 * that was cut short is left out, and named.
 *
 * @param configs the settings of each {@code show config}; the values of {@code Key[n]} are joined
 * @param cutShort a sentence for each place
 * @param unread what was recognised and passed over
 */
public record ShownCluster(
    List<Map<String, String>> configs,
    List<Entry> partitions,
    List<Entry> nodes,
    List<TopologyPlan> topologies,
    List<String> cutShort,
    List<String> unread) {

  /** One node or partition, with its fields as printed. Keys match in any letter case. */
  public record Entry(String name, Map<String, String> fields, Span span) {
    /** Empty if it was not printed. */
    public String get(String key) {
      return fields.getOrDefault(key, "");
    }

    /** Throws {@link InputException} if the field is no host list. */
    public List<String> hosts(String key) {
      return get(key).equals("(null)") ? List.of() : PrintedFields.expand(get(key), span);
    }
  }

  private static final String CONFIG = "Configuration data as of ";
  private static final Pattern TELLTALE =
      Pattern.compile(
          "(?m)^[ \\t]*+(?:"
              + CONFIG
              + "|(?:NodeName=\\S++ [^#\\n]*?)?CPUAlloc=\\d|(?:PartitionName=|State=)[^#\\n]*?"
              + " TotalCPUs=\\d|PartitionName=\\S++\\s++AllowGroups=\\S++ \\w++=\\S++"
              + " \\w++=\\S++\\s++AllocNodes=\\S++ Default=\\S++ QoS=N/A)");
  private static final Pattern SETTING = Pattern.compile("(\\w++)(\\[\\d++])? ++=(.*)");
  private static final Pattern UNIT = Pattern.compile("(?:Switch|Block|Ring)Name=");
  private static final Pattern WHOLE_UNIT =
      Pattern.compile(" Level=0 .*Nodes=| Switches=\\S| (?:Block|Ring)Size=\\d");
  private static final Pattern FIELD = Pattern.compile("\\w++=");

  /** Whether a file holds some such listing, rather than one of Slurm's own files. */
  public static boolean isIn(SourceText file) {
    SourceText text = Listing.skim(file);
    return TELLTALE.matcher(text.raw()).find()
        || NodesJson.listsNodes(text)
        || ShownTopology.isOne(text);
  }

  /** Throws {@link InputException} if a file holds none, or cannot be read. */
  public static ShownCluster read(List<SourceText> files) {
    ShownCluster all =
        new ShownCluster(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    for (SourceText file : files) {
      if (!isIn(file)) {
        throw new InputException(
            file.path()
                + ": is not the text that scontrol show config, partition, nodes or topology"
                + " prints");
      }
      new Reader(all, file).read();
    }
    return all;
  }

  private static final class Reader {
    private final ShownCluster into;
    private final SourceText file;
    private final StringBuilder topology = new StringBuilder();
    private final Set<String> unitNames = new HashSet<>();
    private int topologyLines;
    private @Nullable PrintedFields open;
    private @Nullable LinkedHashMap<String, String> config;

    Reader(ShownCluster into, SourceText file) {
      this.into = into;
      this.file = file;
    }

    void read() {
      SourceText clean = Listing.read(file);
      if (NodesJson.listsNodes(clean)) {
        NodesJson.read(clean, item -> into.nodes.add(entry(item.asPrinted(), "NodeName")))
            .cutShort()
            .ifPresent(place -> into.cutShort.add(place + ": the JSON is cut short"));
        return;
      }
      OutputLines.forEach(clean, this::readLine);
      endRecord();
      endConfig(false);
      endTopology();
    }

    private void readLine(OutputLines.Line line) {
      String text = line.text();
      Matcher setting = SETTING.matcher(text);
      if (text.startsWith("SLURMDBD_CONF") || text.startsWith("SlurmDBD configuration")) {
        throw new InputException(
            line.span(), "this is the output of sacctmgr show config; give that of scontrol");
      }
      if (config != null && setting.matches()) {
        String value = setting.group(3).strip();
        if (setting.group(2) == null) {
          config.put(setting.group(1), value);
        } else {
          config.merge(setting.group(1), value, (some, more) -> some + "," + more);
        }
        return;
      }
      boolean section = text.matches("[\\w ]{1,40} Configuration:");
      endConfig(section || text.startsWith("Slurmctld("));
      if (text.startsWith("NodeName=") || text.startsWith("PartitionName=")) {
        endRecord();
        open = new PrintedFields(line);
      } else if (UNIT.matcher(text).lookingAt()) {
        endRecord();
        addUnit(text, line.span());
      } else if (text.startsWith("TorusName=")) {
        endRecord();
        into.unread.add("Toruses");
      } else if (open != null && FIELD.matcher(text).lookingAt()) {
        open.add(line);
      } else {
        endRecord();
        if (text.startsWith(CONFIG)) {
          config = new LinkedHashMap<>();
        } else if (section) {
          into.unread.add(text.replace(":", ""));
        } else if (text.contains("CPUAlloc=") || text.contains("TotalCPUs=")) {
          into.cutShort.add(line.span() + ": the start of this record is missing");
        }
      }
    }

    private void addUnit(String text, Span where) {
      if (!WHOLE_UNIT.matcher(text).find() || text.lastIndexOf('[') > text.lastIndexOf(']')) {
        into.cutShort.add(where + ": this line of the topology is cut short");
        return;
      }
      // A name that comes again starts another listing.
      String name = text.substring(0, text.indexOf(' '));
      if (unitNames.contains(name)) {
        endTopology();
      }
      unitNames.add(name);
      // Lines keep their numbers, for the reader's messages.
      topology.repeat('\n', where.line() - 1 - topologyLines).append(text).append('\n');
      topologyLines = where.line();
    }

    private void endTopology() {
      if (!unitNames.isEmpty()) {
        into.topologies.add(
            ShownTopology.read(SourceText.ofText(file.path(), topology.toString())));
      }
      unitNames.clear();
      topology.setLength(0);
      topologyLines = 0;
    }

    private void endConfig(boolean closed) {
      if (config == null) {
        return;
      }
      if (!closed && !config.containsKey("X11Parameters")) {
        String last =
            Optional.ofNullable(config.pollLastEntry()).map(e -> " at " + e.getKey()).orElse("");
        into.cutShort.add(file.path() + ": the settings are cut short" + last);
      }
      into.configs.add(config);
      config = null;
    }

    private static Entry entry(PrintedFields printed, String nameKey) {
      return new Entry(printed.name(nameKey), printed.all(), printed.span());
    }

    private void endRecord() {
      if (open == null) {
        return;
      }
      Map<String, String> fields = open.all();
      boolean node = fields.containsKey("NodeName");
      boolean whole =
          node
              ? fields.containsKey("CPUTot")
                  && (fields.containsKey("BootTime") || fields.containsKey("CfgTRES"))
              : fields.containsKey("TotalCPUs")
                  && (open.text("MaxMemPerNode").isPresent()
                      || open.text("MaxMemPerCPU").isPresent());
      if (whole) {
        (node ? into.nodes : into.partitions).add(entry(open, node ? "NodeName" : "PartitionName"));
      } else {
        into.cutShort.add(
            open.span() + ": this " + (node ? "node" : "partition") + "'s record is cut short");
      }
      open = null;
    }
  }
}
