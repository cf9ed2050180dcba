package dev.slurmloom.edit.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits of cables and devices. Every one is made through {@link #change}. */
public final class CableEdits {
  private CableEdits() {}

  /**
   * An edit that says what becomes of the cables and devices. A topology that follows them is
   * rewritten in the same step, and a line that bears a renamed switch's name is renamed with it.
   */
  public static Edit change(String name, BiConsumer<CablingChange, Cluster> what) {
    return new Edit(
        name,
        (design, cluster) -> {
          CablingChange change = new CablingChange(cluster.cabling());
          what.accept(change, cluster);
          Design written = change.writeRows(design);
          if (written.equals(design)) {
            return design;
          }
          return renameLines(
              FollowEdits.afterChange(design, cluster, written, change.renamed()),
              cluster,
              change.renamed());
        });
  }

  private static Design renameLines(Design design, Cluster before, Map<String, String> renamed) {
    if (renamed.isEmpty()) {
      return design;
    }
    Cluster cluster = before.after(design);
    List<Edit> steps = new ArrayList<>();
    for (Tree tree : cluster.topologies().ofKind(Tree.class)) {
      List<String> units =
          renamed.keySet().stream().filter(name -> tree.unit(name).isPresent()).toList();
      if (!units.isEmpty()) {
        steps.add(
            TopologyEdits.rename(tree.name(), units, units.stream().map(renamed::get).toList()));
      }
    }
    return Edit.sequence("", steps).apply(design, cluster);
  }

  /** A network with no cable yet. */
  public static Edit addNetwork(String network, String kind) {
    return new Edit(
        "Add the network " + network,
        (design, cluster) -> {
          requireName(network);
          if (cluster.cabling().network(network).isPresent()) {
            throw new EditRefused("The design already has a network " + network + ".");
          }
          return setNetworkKind(network, kind).apply(design, cluster);
        });
  }

  /** Makes a network, or says what kind it is. */
  public static Edit setNetworkKind(String network, String kind) {
    return Edit.ofNotes("Set the kind of " + network, notes -> notes.withNetwork(network, kind));
  }

  /**
   * Lays one cable. An end that names no port gets the next that is free.
   *
   * @param network empty for the one that the switches are on
   * @param gbps 0 for the speed of their other cables
   */
  public static Edit lay(String network, CableEnd a, CableEnd b, double gbps) {
    return change(
        "Cable " + a.device() + " to " + b.device(),
        (change, cluster) -> {
          List<String> devices = List.of(a.device(), b.device());
          requireDevices(cluster, devices);
          requireTwo(a.device(), b.device());
          List.of(a, b).forEach(change::requireFree);
          boolean swap = change.isSwitch(a.device()) && !change.isSwitch(b.device());
          change.lay(
              networkOf(cluster.cabling(), network, devices), swap ? b : a, swap ? a : b, gbps);
        });
  }

  public static Edit remove(Collection<Cable> cables) {
    return change(
        cables.size() == 1
            ? "Remove the cable " + cables.iterator().next()
            : "Remove " + Words.count(cables.size(), "cable"),
        (change, _) -> current(change.cabling(), cables).forEach(change::remove));
  }

  /** Changes the speed, length, label or ends of cables. Their rows keep their other columns. */
  public static Edit replace(Collection<Cable> cables, UnaryOperator<Cable> changed) {
    return change(
        cables.size() == 1
            ? "Change the cable " + cables.iterator().next()
            : "Change " + Words.count(cables.size(), "cable"),
        (change, cluster) -> {
          List<Cable> held = current(change.cabling(), cables);
          held.forEach(change::remove);
          for (Cable cable : held) {
            Cable now = changed.apply(cable);
            requireDevices(cluster, List.of(now.a().device(), now.b().device()));
            Stream.of(now.a(), now.b())
                .filter(end -> !end.equals(cable.a()) && !end.equals(cable.b()))
                .forEach(change::requireFree);
            change.replace(cable, now);
          }
        });
  }

  /** Plugs the end that is not at {@code staying} into the next free port of another device. */
  public static Edit replug(Cable cable, String staying, String device) {
    return change(
        "Move the cable of " + cable.at(staying) + " to " + device,
        (change, cluster) -> {
          requireDevices(cluster, List.of(device));
          requireTwo(staying, device);
          networkOf(cluster.cabling(), cable.network(), List.of(device));
          change.replug(current(change.cabling(), List.of(cable)).getFirst(), staying, device);
        });
  }

  /** Lists new devices that are like the one given in all but their names. */
  public static Edit addDevices(List<String> names, Device like) {
    return change(
        "Add " + NewNames.brief(names),
        (change, cluster) -> {
          if (names.isEmpty()) {
            throw new EditRefused("A name is needed.");
          }
          requireNewNames(cluster, names, Set.of());
          change.requireRoom(names.size());
          names.forEach(name -> change.put(like.named(name)));
        });
  }

  /** Pairs old and new names by position. Not for Slurm's nodes, which NodeEdits renames. */
  public static Edit renameDevices(List<String> devices, List<String> names) {
    return change(
        "Rename " + NewNames.brief(devices),
        (change, cluster) -> {
          requireDevices(cluster, devices);
          if (names.size() != devices.size() || new HashSet<>(names).size() != names.size()) {
            throw new EditRefused(
                "Give " + Words.count(devices.size(), "different name") + ", one for each device.");
          }
          requireNewNames(cluster, names, Set.copyOf(devices));
          Map<String, String> renamed = new LinkedHashMap<>();
          IntStream.range(0, names.size())
              .forEach(at -> renamed.put(devices.get(at), names.get(at)));
          change.renameDevices(renamed);
        });
  }

  /** With their cables. A node of slurm.conf stays one. */
  public static Edit removeDevices(Collection<String> devices) {
    return change(
        "Remove " + NewNames.brief(devices),
        (change, cluster) -> {
          requireDevices(cluster, devices);
          devices.forEach(change::removeDevice);
        });
  }

  /** The same cables in a later state, where their rows may have moved. */
  private static List<Cable> current(Cabling cabling, Collection<Cable> cables) {
    Set<Cable> found = new LinkedHashSet<>();
    for (Cable cable : cables) {
      Set<Cable> own = network(cabling, cable.network()).cablesOf(cable.a().device());
      found.add(
          Stream.concat(
                  Stream.of(cable).filter(own::contains),
                  own.stream()
                      .filter(other -> other.a().equals(cable.a()) && other.b().equals(cable.b())))
              .filter(other -> !found.contains(other))
              .findFirst()
              .orElseThrow(() -> new EditRefused("There is no cable " + cable + ".")));
    }
    return List.copyOf(found);
  }

  static Network network(Cabling cabling, String name) {
    return cabling
        .network(name)
        .orElseThrow(() -> new EditRefused("There is no network " + name + "."));
  }

  /** The network for cables among some devices: the one given, or else the one that they are on. */
  public static String networkOf(Cabling cabling, String given, Collection<String> devices) {
    List<String> switches = devices.stream().filter(cabling::isSwitch).toList();
    List<String> theirs =
        cabling.networks().stream()
            .filter(network -> switches.stream().anyMatch(network::has))
            .map(Network::name)
            .toList();
    if (!given.isEmpty()) {
      if (!theirs.isEmpty() && !theirs.contains(given)) {
        throw new EditRefused(
            Words.hosts(switches) + " is on " + theirs.getFirst() + ", not on " + given + ".");
      }
      return given;
    }
    List<String> possible =
        theirs.isEmpty() ? cabling.networks().stream().map(Network::name).toList() : theirs;
    if (possible.size() > 1) {
      throw new EditRefused(
          "Say which network the cable is on: " + String.join(" or ", possible) + ".");
    }
    return possible.isEmpty() ? CableTable.DEFAULT_NETWORK : possible.getFirst();
  }

  private static void requireTwo(String one, String other) {
    if (one.equals(other)) {
      throw new EditRefused("A cable joins two devices.");
    }
  }

  static void requireDevices(Cluster cluster, Collection<String> names) {
    List<String> unknown = names.stream().filter(name -> !isDevice(cluster, name)).toList();
    if (!unknown.isEmpty()) {
      throw new EditRefused("There is no switch or host " + Words.hosts(unknown) + ".");
    }
  }

  static void requireNewNames(Cluster cluster, Collection<String> names, Set<String> released) {
    names.forEach(CableEdits::requireName);
    List<String> taken =
        names.stream().filter(name -> isDevice(cluster, name) && !released.contains(name)).toList();
    if (!taken.isEmpty()) {
      throw new EditRefused("The design already has " + Words.hosts(taken) + ".");
    }
  }

  /** For a device, network or rack, whose name is kept in a cell. */
  static void requireName(String name) {
    NewNames.require(NewNames.problem(name));
    if (SpreadsheetTable.asRead(name).isEmpty()) {
      throw new EditRefused(
          "In a table, " + name + " stands for an empty cell. Choose another name.");
    }
  }

  private static boolean isDevice(Cluster cluster, String name) {
    return cluster.cabling().device(name).isPresent() || cluster.nodes().indexOf(name) >= 0;
  }
}
