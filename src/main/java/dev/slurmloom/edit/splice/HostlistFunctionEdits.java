package dev.slurmloom.edit.splice;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.HostlistFunction;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.syntax.Pair;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Keeps host list functions, such as {@code switch{s1}}, meaning something. */
public final class HostlistFunctionEdits {
  private HostlistFunctionEdits() {}

  /** The node lists of partitions, DEFAULT ones too, and of node sets. */
  public static Stream<Pair> lists(Cluster cluster) {
    return Stream.of("PartitionName", "NodeSet")
        .flatMap(key -> cluster.conf().records(key).stream())
        .flatMap(line -> line.pair("Nodes").stream());
  }

  /** The new spelling of each call whose argument is renamed. */
  public static Map<String, String> renamed(
      String list, Predicate<HostlistFunction> which, Map<String, String> newNames) {
    Map<String, String> renamed = new HashMap<>();
    calls(list)
        .filter(which)
        .filter(call -> newNames.containsKey(call.argument()))
        .forEach(
            call ->
                renamed.put(
                    call.toString(),
                    new HostlistFunction(
                            call.function(), newNames.getOrDefault(call.argument(), ""))
                        .toString()));
    return renamed;
  }

  /** Replaces each call whose argument an edit has taken away by the nodes that it stood for. */
  public static Design spellOutLost(Cluster before, Design changed) {
    return spellOut(before, changed, false);
  }

  /** Does the same for each call that now stands for other nodes. */
  public static Design spellOutChanged(Cluster before, Design changed) {
    return spellOut(before, changed, true);
  }

  private static Design spellOut(Cluster before, Design changed, boolean ifDifferent) {
    if (lists(before).noneMatch(pair -> pair.value().contains("{"))) {
      return changed;
    }
    Cluster after = before.after(changed);
    ConfPatch patch = new ConfPatch(changed);
    for (Pair pair : lists(after).toList()) {
      String list = pair.value();
      for (HostlistFunction call : calls(list).toList()) {
        Optional<List<String>> was = nodes(call, before);
        Optional<List<String>> now = nodes(call, after);
        if (was.isPresent() && (now.isEmpty() || (ifDifferent && !now.equals(was)))) {
          list =
              HostlistEditor.add(
                  HostlistEditor.remove(list, Set.of(call.toString())),
                  after.nodes().names(after.nodes().setOf(was.get())));
        }
      }
      patch.setValue(pair, list);
    }
    return patch.apply();
  }

  private static Optional<List<String>> nodes(HostlistFunction call, Cluster cluster) {
    boolean draft =
        call.takesUnit()
            && cluster
                .topologies()
                .standard()
                .unit(call.argument())
                .filter(TopologyUnit::draft)
                .isPresent();
    return call.evaluate(cluster.nodes(), cluster.topologies())
        .filter(_ -> !draft)
        .map(cluster.nodes()::names);
  }

  private static Stream<HostlistFunction> calls(String list) {
    return list.contains("{")
        ? HostlistEditor.parse(list).names().stream()
            .flatMap(name -> HostlistFunction.parse(name).stream())
        : Stream.empty();
  }
}
