package dev.slurmloom.change.live;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.importing.listing.ShownCluster.Entry;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.ValueType;
import dev.slurmloom.syntax.Pair;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The files against {@code scontrol show partition}. */
final class LivePartitions {
  /** Printed only where they are set. */
  private static final Set<String> OPTIONAL =
      Set.of("Alternate", "DenyAccounts", "DenyQos", "TRESBillingWeights");

  /** Compared apart, or under another name. */
  private static final Pattern APART =
      Pattern.compile("Nodes|Priority|Shared|OverSubscribe|Exclusive.*|(Def|Max)MemPer(CPU|Node)");

  private final Cluster cluster;
  private final LiveTally tally;

  LivePartitions(Cluster cluster, LiveTally tally) {
    this.cluster = cluster;
    this.tally = tally;
  }

  void compare(List<Entry> partitions, List<Entry> nodes) {
    List<ConfKey> keys = KeyCatalog.keys(KeyScope.PARTITION, cluster.release());
    Set<String> dynamic =
        nodes.stream().filter(LiveNodes::isDynamic).map(Entry::name).collect(Collectors.toSet());
    for (Entry shown : partitions) {
      tally.count("partition", shown.name());
      Optional<Partition> partition = cluster.partition(shown.name());
      if (partition.isEmpty()) {
        tally.onlyInCluster("partition", shown.name());
        continue;
      }
      compareNodes(partition.get(), shown, dynamic);
      keys.stream()
          .filter(key -> key.type() != ValueType.RECORD && !APART.matcher(key.name()).matches())
          .forEach(key -> compare(partition.get(), shown, key));
      compareMemory(partition.get(), shown, "DefMem");
      compareMemory(partition.get(), shown, "MaxMem");
      compareSharing(partition.get(), shown);
    }
    Set<String> listed = partitions.stream().map(Entry::name).collect(Collectors.toSet());
    cluster.partitions().stream()
        .map(Partition::name)
        .filter(name -> !listed.isEmpty() && !listed.contains(name))
        .forEach(name -> tally.skip("Partitions in the files, and not in the listing", name));
  }

  private void compareNodes(Partition partition, Entry shown, Set<String> dynamic) {
    Set<String> written = new HashSet<>(cluster.nodes().names(partition.nodes()));
    Set<String> printed = new HashSet<>(shown.hosts("Nodes"));
    if (printed.equals(Set.of("ALL"))) {
      printed = new HashSet<>(cluster.nodes().names(cluster.nodes().all()));
    }
    printed.removeIf(name -> dynamic.contains(name) && !written.contains(name));
    if (cluster.expectsDynamicNodes()
        && printed.removeIf(name -> cluster.nodes().indexOf(name) < 0)) {
      tally.skip("Partitions' nodes that may be dynamic, in", partition.name());
    }
    if (!written.equals(printed)) {
      tally.differs(
          "partition", partition.name(), "Nodes", Hostlist.fold(written), Hostlist.fold(printed));
    }
  }

  private void compare(Partition partition, Entry shown, ConfKey key) {
    String name = key.name();
    LineAttributes line = partition.attributes();
    String printed = shown.get(name);
    if (name.endsWith("PerGPU")) {
      printed =
          PrintedValues.words(shown.get("JobDefaults")).stream()
              .filter(item -> item.startsWith(name.toLowerCase(Locale.ROOT) + "="))
              .map(item -> item.substring(name.length() + 1))
              .findFirst()
              .orElse("");
    } else if (!shown.fields().containsKey(name) && !OPTIONAL.contains(name)) {
      if (line.pair(name).isPresent()) {
        tally.skip(LiveTally.UNPRINTED, "a partition's " + name);
      }
      return;
    }
    String written =
        name.equals("Default")
            ? cluster.defaultPartition().map(Partition::name).orElse("").equals(partition.name())
                ? "YES"
                : "NO"
            : line.text(name).orElseGet(() -> unset(key, partition));
    if (name.equals("AllocNodes") && sameHosts(written, printed)) {
      return;
    }
    // Slurm prints only the Allow list where both are set, and the cluster's mode without GANG.
    boolean overridden =
        (name.startsWith("Deny") && line.pair(name.replace("Deny", "Allow")).isPresent())
            || (name.equals("PreemptMode")
                && PrintedValues.same(key, withoutGang(written), withoutGang(printed)))
            || (name.equals("Topology")
                && line.pair(name).isEmpty()
                && printed.equals(cluster.topologies().standard().name()));
    if (!overridden) {
      tally.compare(
          "partition",
          partition.name(),
          key,
          cluster.release(),
          written,
          line.pair(name).isPresent(),
          printed);
    }
  }

  private static String withoutGang(String mode) {
    return mode.replaceAll("(?i)gang", "");
  }

  private static boolean sameHosts(String written, String printed) {
    try {
      return Set.copyOf(Hostlist.expand(written)).equals(Set.copyOf(Hostlist.expand(printed)));
    } catch (HostlistException notHosts) {
      return false;
    }
  }

  private String unset(ConfKey key, Partition partition) {
    return switch (key.name()) {
      case "AllowGroups", "AllowAccounts", "AllowQos", "AllocNodes" -> "ALL";
      case "MaxNodes", "MaxTime", "MaxCPUsPerNode", "MaxCPUsPerSocket" -> "UNLIMITED";
      case "GraceTime", "MinNodes" -> "0";
      case "PriorityJobFactor", "PriorityTier" ->
          partition.attributes().text("Priority").orElse("1");
      case "State" -> "UP";
      case "PreemptMode" -> cluster.settings().text("PreemptMode").orElse("OFF");
      case "DisableRootJobs" -> cluster.settings().text("DisableRootJobs").orElse("NO");
      default -> key.type() == ValueType.BOOLEAN ? "NO" : "";
    };
  }

  private void compareMemory(Partition partition, Entry shown, String prefix) {
    String written =
        PrintedValues.memory(prefix, key -> partition.attributes().text(key).orElse(""));
    String printed = PrintedValues.memory(prefix, shown::get);
    String inherited = PrintedValues.memory(prefix, key -> cluster.settings().text(key).orElse(""));
    if (written.contains(" and ")) {
      tally.skip(LiveTally.UNCLEAR, "a partition's " + prefix);
    } else if (!written.equals(printed) && !(written.isEmpty() && inherited.equals(printed))) {
      tally.differs("partition", partition.name(), prefix, written, printed);
    }
  }

  /** From 26.05 Exclusive is printed for three older keys, whichever of them the files use. */
  private void compareSharing(Partition partition, Entry shown) {
    LineAttributes line = partition.attributes();
    String shared = line.pair("OverSubscribe", "Shared").map(Pair::value).orElse("NO");
    String written =
        exclusive(
            line.text("Exclusive").orElse("NO"),
            shared,
            line.isYes("ExclusiveUser"),
            line.isYes("ExclusiveTopo"));
    String printed =
        exclusive(
            shown.get("Exclusive"),
            shown.get("OverSubscribe"),
            shown.get("ExclusiveUser").equals("YES"),
            shown.get("ExclusiveTopo").equals("YES"));
    if (!written.equals(printed)) {
      tally.differs("partition", partition.name(), "Exclusive", written, printed);
    } else if (!written.matches("NODE|TOPO") && shown.fields().containsKey("OverSubscribe")) {
      ConfKey key = KeyCatalog.find(KeyScope.PARTITION, "OverSubscribe").orElseThrow();
      tally.compare(
          "partition",
          partition.name(),
          key,
          cluster.release(),
          shared,
          true,
          shown.get(key.name()));
    }
  }

  private static String exclusive(String word, String shared, boolean user, boolean topology) {
    if (topology || word.equalsIgnoreCase("TOPO")) {
      return "TOPO";
    }
    if (shared.equalsIgnoreCase("EXCLUSIVE") || word.equalsIgnoreCase("NODE")) {
      return "NODE";
    }
    return user || word.equalsIgnoreCase("USER") ? "USER" : "NO";
  }
}
