package dev.slurmloom.edit.splice;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.design.notes.NoteMap;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.syntax.YamlNode;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every list outside NodeName lines of slurm.conf that names nodes. */
public final class NodeMentions {
  private static final String EXCLUDED = "SuspendExcNodes";

  /** One set of SuspendExcNodes, with the number of its nodes to keep up: {@code n[1-9]:4}. */
  private static final Pattern COUNTED = Pattern.compile("([^:]+)(:\\d+,?|\\z)");

  private final ConfPatch patch;
  private final Design design;
  private final Cluster cluster;
  private final Set<String> names;
  private final UnaryOperator<String> change;

  /** The change is given each list that holds one of the names. */
  public NodeMentions(
      ConfPatch patch,
      Design design,
      Cluster cluster,
      Set<String> names,
      UnaryOperator<String> change) {
    this.patch = patch;
    this.design = design;
    this.cluster = cluster;
    this.names = names;
    this.change = change;
  }

  /** The names under which a topology file may list some nodes. */
  public static Set<String> spellings(NodeTable table, Collection<String> nodes) {
    Set<String> spellings = new HashSet<>(nodes);
    table.setOf(nodes).stream()
        .filter(node -> table.indexOfHost(table.hostname(node)) == node)
        .forEach(node -> spellings.add(table.hostname(node)));
    return spellings;
  }

  public void inSlurmConf() {
    for (ConfLine line : cluster.conf().lines()) {
      if (line.startsWith("PartitionName") || line.startsWith("NodeSet")) {
        line.pair("Nodes").ifPresent(pair -> patch.setValue(pair, changed(pair.value())));
        line.pair("AllocNodes").ifPresent(this::unlessEmptied);
      } else if (line.startsWith("DownNodes")) {
        orRemoveLine(line, changed(line.head().value()));
      } else if (line.startsWith(EXCLUDED)) {
        orRemoveLine(line, counted(line.head().value()));
      }
    }
  }

  public void inGresConf() {
    IncludeWalk.from(FileRole.GRES_CONF, design, cluster.release())
        .records("NodeName")
        .forEach(line -> orRemoveLine(line, changed(line.head().value())));
  }

  /** Both topology files, whichever is in force. For changes that empty no list. */
  public void inTopologyFiles() {
    cluster
        .topologies()
        .conf()
        .lines()
        .forEach(line -> line.pair("Nodes").ifPresent(this::unlessEmptied));
    design
        .file(FileRole.TOPOLOGY_YAML)
        .map(file -> YamlFile.of(file.source()).root())
        .ifPresent(this::inYaml);
  }

  /** The login hosts and the daemon versions. */
  public Notes inNotes(Notes notes) {
    return notes
        .withLoginHosts(changedOrGone(notes.loginHosts()))
        .withVersions(
            versions -> versions.withSlurmd(this::changedLists).withCommands(this::changedLists));
  }

  private NoteMap<String> changedLists(NoteMap<String> lists) {
    NoteMap<String> changed = lists;
    for (String release : lists.values().keySet()) {
      changed = changed.with(release, changedOrGone(lists.values().get(release)));
    }
    return changed;
  }

  private @Nullable String changedOrGone(@Nullable String hostlist) {
    String changed = hostlist == null ? "" : changed(hostlist);
    return changed.isEmpty() ? null : changed;
  }

  private void inYaml(YamlNode node) {
    if (node instanceof YamlNode.Sequence list) {
      list.items().forEach(this::inYaml);
    } else if (node instanceof YamlNode.Mapping mapping) {
      mapping.pair("nodes").ifPresent(this::unlessEmptied);
      mapping.entries().forEach(entry -> inYaml(entry.value()));
    }
  }

  /** An empty AllocNodes would let every host submit. */
  private void unlessEmptied(Pair pair) {
    String list = changed(pair.value());
    if (!list.isEmpty()) {
      patch.setValue(pair, list);
    }
  }

  private void orRemoveLine(ConfLine line, String list) {
    if (list.isEmpty() && !line.head().value().isEmpty()) {
      patch.removeLine(line);
    } else {
      patch.setValue(line.head(), list);
    }
  }

  private String counted(String sets) {
    String rest =
        COUNTED
            .matcher(sets)
            .replaceAll(
                set -> {
                  String list = changed(set.group(1));
                  return Matcher.quoteReplacement(list.isEmpty() ? "" : list + set.group(2));
                });
    return rest.equals(sets) ? sets : rest.replaceFirst(",$", "");
  }

  /** A list that cannot be read is left for its own finding. */
  private String changed(String list) {
    try {
      return Hostlist.expand(list).stream().anyMatch(names::contains) ? change.apply(list) : list;
    } catch (HostlistException unreadable) {
      return list;
    }
  }
}
