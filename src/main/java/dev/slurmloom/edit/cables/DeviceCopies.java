package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.cabling.HostGroup;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Gives copies of nodes the rack places and cables of their models. Leaves that serve only the
 * models are copied too, with their uplinks; others are shared while they have free ports.
 *
 * @param nodes the copy of each node, and {@code racks} the copy of each of their racks
 * @param modelLeaf the line of the topology that is copied; empty if it is a rack, whose other
 *     hosts are then copied too
 * @param newLeaf the name for its copy; empty for the next
 */
public record DeviceCopies(
    Map<String, String> nodes,
    Map<String, String> racks,
    String modelLeaf,
    String newLeaf,
    boolean addSpines) {

  public Edit edit() {
    return new Edit(
        "Copy the cables",
        (design, cluster) -> {
          Map<List<String>, List<String>> unplaced = new LinkedHashMap<>();
          Design seated =
              CableEdits.change(
                      "", (change, _) -> unplaced.putAll(new Copying(change, cluster).run()))
                  .apply(design, cluster);
          for (Map.Entry<List<String>, List<String>> each : unplaced.entrySet()) {
            seated = seat(each.getValue(), each.getKey(), seated, cluster.after(seated));
          }
          return seated;
        });
  }

  /** If the wanted racks are full, into a new one. */
  private static Design seat(
      List<String> switches, List<String> wanted, Design design, Cluster cluster) {
    try {
      return RackEdits.fill(switches, new RackPlaces.Fill(wanted, 0, 0, 1)).apply(design, cluster);
    } catch (EditRefused _) {
      return RackEdits.fill(switches, new RackPlaces.Fill(List.of(), 0, 0, 1))
          .apply(design, cluster);
    }
  }

  /** The state of one run of the edit. */
  private final class Copying {
    private final CablingChange change;
    private final Cluster cluster;
    private final CableCopier copier;
    private final CopyNames copyNames;
    private final Map<String, String> copies = new LinkedHashMap<>(nodes);
    private final Map<List<String>, List<String>> unplaced = new LinkedHashMap<>();

    Copying(CablingChange change, Cluster cluster) {
      this.change = change;
      this.cluster = cluster;
      this.copier = new CableCopier(change);
      this.copyNames = new CopyNames(cluster, racks);
      copyNames.take(nodes.values());
    }

    /** Returns the new switches that are yet to get a place, by the racks where they belong. */
    Map<List<String>, List<String>> run() {
      Cabling cabling = change.cabling();
      for (String model : nodes.keySet()) {
        cabling
            .device(model)
            .filter(own -> own.line() > 0)
            .ifPresent(own -> list(own, copyOf(model)));
      }
      cabling.devices().stream()
          .filter(device -> modelLeaf.isEmpty() && racks.containsKey(device.rack()))
          .filter(device -> cluster.nodes().indexOf(device.name()) < 0)
          .filter(device -> !device.isSwitch() || cabling.cablesOf(device.name()).isEmpty())
          .forEach(device -> copy(List.of(device.name()), copyNames.like(List.of(device.name()))));
      List<String> hosts = copies.keySet().stream().filter(name -> !change.isSwitch(name)).toList();
      cabling.networks().forEach(network -> cable(network, hosts));
      return unplaced;
    }

    private void cable(Network network, List<String> hosts) {
      Map<List<String>, List<String>> byLeaves = new LinkedHashMap<>();
      for (String host : hosts) {
        byLeaves.computeIfAbsent(leavesOf(network, host), _ -> new ArrayList<>()).add(host);
      }
      Set<String> fresh = new LinkedHashSet<>();
      byLeaves.forEach(
          (leaves, own) -> {
            List<String> targets = targets(network, leaves, own, fresh);
            for (String host : own) {
              for (Cable cable : network.cablesOf(host)) {
                String peer = cable.peerOf(host);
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
      boolean serveOnlyModels = leaves.stream().allMatch(leaf -> servesOnlyModels(network, leaf));
      if (!serveOnlyModels || !(linked || !modelLeaf.isEmpty())) {
        for (List<String> shared : List.of(leaves, lastLike(network, leaves))) {
          IntPredicate hasRoom =
              at -> change.freePorts(shared.get(at)) >= cablesTo(network, leaves.get(at), hosts);
          if (IntStream.range(0, leaves.size()).allMatch(hasRoom)) {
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
      copy(open, isLine ? copier.namesLike(open, modelLeaf, newLeaf) : copyNames.like(open));
      return leaves.stream().map(this::copyOf).toList();
    }

    private boolean servesOnlyModels(Network network, String leaf) {
      return network.tiers().of(leaf) == 1
          && network.tiers().downlinks(leaf).stream()
              .allMatch(cable -> isModel(cable.peerOf(leaf)));
    }

    /** Whether a host is in the rack or on the leaf that is copied, even if it gets no copy. */
    private boolean isModel(String host) {
      int node = modelLeaf.isEmpty() ? -1 : cluster.nodes().indexOf(host);
      return copies.containsKey(host)
          || racks.containsKey(change.device(host).rack())
          || (node >= 0
              && cluster.topologies().all().stream()
                  .anyMatch(topology -> topology.under(modelLeaf).contains(node)));
    }

    /**
     * The leaves of the last host that is named and cabled alike. An earlier copy may have left
     * them part-filled.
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
          String peer = cable.peerOf(leaf);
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
              String leaf = cable.peerOf(spine);
              copy(
                  cable, leaf, spines.get((laid.merge(leaf, 1, Integer::sum) - 1) % spines.size()));
            }
          });
    }

    private String twin(Network network, String spine, int portsNeeded) {
      SpineTwin twin = new SpineTwin(change, network, spine);
      twin.require(portsNeeded, addSpines);
      String name = copyNames.takeNext(spine);
      twin.add(name);
      if (!change.device(spine).rack().isEmpty()) {
        // Beside its model, so that the cables which move to it are still long enough.
        seatLater(name, List.of(change.device(spine).rack()));
      }
      return name;
    }

    private void copy(List<String> models, List<String> names) {
      CableEdits.requireNewNames(cluster, names, Set.of());
      for (int at = 0; at < models.size(); at++) {
        copies.put(models.get(at), names.get(at));
        list(change.device(models.get(at)), names.get(at));
      }
      copyNames.take(names);
    }

    private void list(Device model, String name) {
      copier.addLike(model.name(), name);
      String rack = racks.get(model.rack());
      if (rack != null) {
        change.put(change.device(name).placed(rack, model.unit(), model.height()));
      } else if (!model.rack().isEmpty()) {
        seatLater(name, List.copyOf(racks.values()));
      }
    }

    private void seatLater(String device, List<String> wanted) {
      unplaced.computeIfAbsent(wanted, _ -> new ArrayList<>()).add(device);
    }

    private void copy(Cable cable, String model, String peer) {
      copier.copy(cable, model, copyOf(model), _ -> peer);
    }

    private String copyOf(String model) {
      return Objects.requireNonNull(copies.get(model));
    }
  }

  private static List<String> leavesOf(Network network, String host) {
    return HostGroup.switchesOf(network, host, _ -> true).stream()
        .sorted(NaturalOrder::compare)
        .toList();
  }

  private static int cablesTo(Network network, String leaf, List<String> hosts) {
    return (int)
        network.cablesOf(leaf).stream().filter(cable -> hosts.contains(cable.peerOf(leaf))).count();
  }
}
