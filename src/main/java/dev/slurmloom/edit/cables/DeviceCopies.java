package dev.slurmloom.edit.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.tree.BuiltSwitch;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Gives copies of nodes the rack places and cables of their models. Leaves that serve only the
 * models are copied too, with their uplinks; others are shared while they have free ports.
 */
public final class DeviceCopies {
  private final Map<String, String> nodes;
  private final Map<String, String> racks;
  private final String modelLeaf;
  private final String newLeaf;
  private final boolean addSpines;

  /**
   * @param nodes the copy of each node, and {@code racks} the copy of each of their racks
   * @param modelLeaf the line of the topology that is copied; empty if it is a rack, whose other
   *     hosts are then copied too
   * @param newLeaf the name for its copy; empty for the next
   */
  public DeviceCopies(
      Map<String, String> nodes,
      Map<String, String> racks,
      String modelLeaf,
      String newLeaf,
      boolean addSpines) {
    this.nodes = nodes;
    this.racks = racks;
    this.modelLeaf = modelLeaf;
    this.newLeaf = newLeaf;
    this.addSpines = addSpines;
  }

  /** Names that have their rack's in them get the new rack's. Others are numbered on. */
  public static List<String> namesFor(
      Cluster cluster, List<String> models, Map<String, String> racks) {
    return namesFor(allNames(cluster), models, racks);
  }

  private static List<String> namesFor(
      Set<String> taken, List<String> models, Map<String, String> racks) {
    List<String> named = new ArrayList<>(models);
    racks.forEach(
        (old, fresh) ->
            named.replaceAll(
                name -> {
                  for (UnaryOperator<String> spelt :
                      List.<UnaryOperator<String>>of(
                          each -> each, each -> each.toLowerCase(Locale.ROOT))) {
                    String other =
                        name.replaceFirst(
                            "(?<![A-Za-z])" + Pattern.quote(spelt.apply(old)) + "(?!\\d)",
                            Matcher.quoteReplacement(spelt.apply(fresh)));
                    if (models.contains(name) && !other.equals(name)) {
                      return other;
                    }
                  }
                  return name;
                }));
    if (named.stream().noneMatch(taken::contains)) {
      return named;
    }
    Optional<String> line = BuiltSwitch.sharedStem(models);
    if (line.isEmpty()) {
      return NewNames.following(taken, models);
    }
    String first = models.getFirst().substring(line.get().length());
    String next =
        NewNames.next(line.get(), each -> taken.contains(each) || taken.contains(each + first));
    return models.stream().map(name -> next + name.substring(line.get().length())).toList();
  }

  private static Set<String> allNames(Cluster cluster) {
    Set<String> names = new HashSet<>(cluster.nodes().names(cluster.nodes().all()));
    cluster.cabling().devices().forEach(device -> names.add(device.name()));
    return names;
  }

  public Edit edit() {
    return new Edit(
        "Copy the cables",
        (design, cluster) -> {
          List<String> unplaced = new ArrayList<>();
          Design cabled =
              CableEdits.change(
                      "", (change, _) -> unplaced.addAll(new Copying(change, cluster).run()))
                  .apply(design, cluster);
          return unplaced.isEmpty() ? cabled : seat(unplaced, cabled, cluster.after(cabled));
        });
  }

  /** Switches whose models are in other racks go above the new nodes, or else into a new rack. */
  private Design seat(List<String> switches, Design design, Cluster cluster) {
    try {
      return RackEdits.fill(switches, new RackPlaces.Fill(List.copyOf(racks.values()), 0, 0, 1))
          .apply(design, cluster);
    } catch (EditRefused _) {
      return RackEdits.fill(switches, new RackPlaces.Fill(List.of(), 0, 0, 1))
          .apply(design, cluster);
    }
  }

  /** One making of the copies. */
  private final class Copying {
    private final CablingChange change;
    private final Cluster cluster;
    private final CableCopier copier;
    private final Set<String> taken;
    private final Map<String, String> copies = new LinkedHashMap<>(nodes);
    private final List<String> unplaced = new ArrayList<>();

    Copying(CablingChange change, Cluster cluster) {
      this.change = change;
      this.cluster = cluster;
      this.copier = new CableCopier(change);
      this.taken = allNames(cluster);
      taken.addAll(nodes.values());
    }

    /** Returns the new switches that are yet to get a place in a rack. */
    List<String> run() {
      Cabling cabling = change.cabling();
      nodes.forEach(
          (model, copy) ->
              cabling
                  .device(model)
                  .filter(device -> device.line() > 0)
                  .ifPresent(device -> list(device, copy)));
      cabling.devices().stream()
          .filter(device -> modelLeaf.isEmpty() && racks.containsKey(device.rack()))
          .filter(device -> cluster.nodes().indexOf(device.name()) < 0)
          .filter(device -> !device.isSwitch() || cabling.cablesOf(device.name()).isEmpty())
          .forEach(
              device ->
                  copy(List.of(device.name()), namesFor(taken, List.of(device.name()), racks)));
      List<String> hosts = copies.keySet().stream().filter(name -> !change.isSwitch(name)).toList();
      cabling.networks().forEach(network -> cable(network, hosts));
      return unplaced;
    }

    private void cable(Network network, List<String> hosts) {
      Map<List<String>, List<String>> byLeaves = new LinkedHashMap<>();
      hosts.forEach(
          host ->
              byLeaves.computeIfAbsent(leavesOf(network, host), _ -> new ArrayList<>()).add(host));
      Set<String> fresh = new LinkedHashSet<>();
      byLeaves.forEach(
          (leaves, own) -> {
            List<String> targets = targets(network, leaves, own, fresh);
            for (String host : own) {
              for (Cable cable : network.cablesOf(host)) {
                String peer = cable.awayFrom(host).device();
                if (leaves.contains(peer)) {
                  copy(cable, host, targets.get(leaves.indexOf(peer)));
                } else if (copies.containsKey(peer) && cable.a().device().equals(host)) {
                  copy(cable, host, copyOf(peer));
                }
              }
            }
          });
      uplink(network, fresh);
    }

    /** The leaves that take the copies of some hosts. */
    private List<String> targets(
        Network network, List<String> leaves, List<String> hosts, Set<String> fresh) {
      if (leaves.stream().allMatch(fresh::contains)) {
        return leaves.stream().map(this::copyOf).toList();
      }
      boolean linked =
          leaves.stream().anyMatch(leaf -> !network.tiers().neighboursOf(leaf).isEmpty());
      boolean own =
          leaves.stream()
              .allMatch(
                  leaf ->
                      network.tiers().of(leaf) == 1
                          && network.tiers().downlinks(leaf).stream()
                              .map(cable -> cable.awayFrom(leaf).device())
                              .allMatch(this::isModel));
      if (!own || !(linked || !modelLeaf.isEmpty())) {
        for (List<String> shared : List.of(leaves, lastLike(network, leaves))) {
          if (IntStream.range(0, leaves.size())
              .allMatch(
                  at ->
                      change.freePorts(shared.get(at))
                          >= cablesTo(network, leaves.get(at), hosts))) {
            return shared;
          }
        }
        if (!linked) {
          leaves.forEach(leaf -> change.requirePorts(leaf, cablesTo(network, leaf, hosts)));
        }
      }
      List<String> open = leaves.stream().filter(fresh::add).toList();
      boolean isLine =
          !newLeaf.isEmpty()
              && (open.contains(modelLeaf) || open.getFirst().startsWith(modelLeaf + "-"));
      copy(
          open, isLine ? copier.namesLike(open, modelLeaf, newLeaf) : namesFor(taken, open, racks));
      return leaves.stream().map(this::copyOf).toList();
    }

    /** Hosts of the model that get no copy count too, as do those that Slurm does not know. */
    private boolean isModel(String host) {
      return copies.containsKey(host)
          || racks.containsKey(change.device(host).rack())
          || (!modelLeaf.isEmpty()
              && cluster.topologies().all().stream()
                  .anyMatch(
                      topology ->
                          cluster.nodes().indexOf(host) >= 0
                              && topology
                                  .under(modelLeaf)
                                  .contains(cluster.nodes().indexOf(host))));
    }

    /**
     * The leaves of the last host that is named and cabled alike, which an earlier copy may have
     * begun.
     */
    private List<String> lastLike(Network network, List<String> leaves) {
      String prefix = HostName.of(nodes.keySet().iterator().next()).prefix();
      return network.hosts().reversed().stream()
          .filter(host -> HostName.of(host).prefix().equals(prefix))
          .map(host -> leavesOf(network, host))
          .filter(other -> other.size() == leaves.size())
          .findFirst()
          .orElse(leaves);
    }

    private void uplink(Network network, Set<String> leaves) {
      Map<String, List<Cable>> bySpine = new TreeMap<>(NaturalOrder::compare);
      for (String leaf : leaves) {
        for (Cable cable : network.cablesOf(leaf)) {
          String peer = cable.awayFrom(leaf).device();
          if (leaves.contains(peer) && cable.a().device().equals(leaf)) {
            copy(cable, leaf, copyOf(peer));
          } else if (!leaves.contains(peer) && network.isSwitch(peer)) {
            bySpine.computeIfAbsent(peer, _ -> new ArrayList<>()).add(cable);
          }
        }
      }
      bySpine.forEach(
          (spine, cables) -> {
            List<String> spines =
                change.freePorts(spine) < cables.size()
                    ? List.of(spine, twin(network, spine, cables.size()))
                    : List.of(spine);
            Map<String, Integer> laid = new HashMap<>();
            for (Cable cable : cables) {
              String leaf = cable.awayFrom(spine).device();
              copy(
                  cable, leaf, spines.get((laid.merge(leaf, 1, Integer::sum) - 1) % spines.size()));
            }
          });
    }

    /** A new switch, which takes every second cable between a full one and each neighbour. */
    private String twin(Network network, String spine, int needed) {
      Map<String, List<Cable>> trunks = new LinkedHashMap<>();
      network
          .cablesOf(spine)
          .forEach(
              cable ->
                  trunks
                      .computeIfAbsent(cable.awayFrom(spine).device(), _ -> new ArrayList<>())
                      .add(cable));
      trunks.keySet().removeIf(peer -> !network.isSwitch(peer));
      boolean possible = trunks.values().stream().allMatch(trunk -> trunk.size() > 1);
      if (!possible || !addSpines) {
        throw new EditRefused(
            possible ? EditRefused.Kind.SPINES_FULL : EditRefused.Kind.OTHER,
            "New leaves would need %s of %s, which has %d free. %s"
                .formatted(
                    Words.count(needed, "port"),
                    spine,
                    change.freePorts(spine),
                    possible
                        ? "Adding spines would make room; half of the uplinks then move to them."
                        : "More spines would not help: the network needs another pod or tier."));
      }
      String twin = NewNames.following(taken, List.of(spine)).getFirst();
      taken.add(twin);
      copier.addLike(spine, twin);
      if (!change.device(spine).rack().isEmpty()) {
        unplaced.add(twin);
      }
      trunks.forEach(
          (peer, trunk) -> {
            for (int at = 1; at < trunk.size(); at += 2) {
              change.replug(trunk.get(at), peer, twin);
            }
          });
      return twin;
    }

    private void copy(List<String> models, List<String> names) {
      CableEdits.requireNewNames(cluster, names, Set.of());
      for (int at = 0; at < models.size(); at++) {
        copies.put(models.get(at), names.get(at));
        list(change.device(models.get(at)), names.get(at));
      }
      taken.addAll(names);
    }

    private void list(Device model, String name) {
      copier.addLike(model.name(), name);
      String rack = racks.get(model.rack());
      if (rack != null) {
        change.put(change.device(name).placed(rack, model.unit(), model.height()));
      } else if (!model.rack().isEmpty()) {
        unplaced.add(name);
      }
    }

    private void copy(Cable cable, String model, String peer) {
      copier.copy(cable, model, copyOf(model), _ -> peer);
    }

    private String copyOf(String model) {
      return Objects.requireNonNull(copies.get(model));
    }
  }

  private static List<String> leavesOf(Network network, String host) {
    return network.cablesOf(host).stream()
        .map(cable -> cable.awayFrom(host).device())
        .filter(network::isSwitch)
        .distinct()
        .sorted(NaturalOrder::compare)
        .toList();
  }

  private static int cablesTo(Network network, String leaf, List<String> hosts) {
    return (int)
        network.cablesOf(leaf).stream()
            .filter(cable -> hosts.contains(cable.awayFrom(leaf).device()))
            .count();
  }
}
