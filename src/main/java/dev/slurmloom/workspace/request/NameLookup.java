package dev.slurmloom.workspace.request;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Says what the names in a request stand for, and refuses one that could mean several things. */
public final class NameLookup {
  /**
   * @param topology the one that holds a unit; empty for anything else
   */
  record Meaning(NameKind kind, String topology) {}

  private final Snapshot snapshot;
  private final String topology;
  private final List<String> remarks = new ArrayList<>();

  /**
   * @param topology the only one in which units are looked for; empty for all
   */
  NameLookup(Snapshot snapshot, String topology) {
    this.snapshot = snapshot;
    this.topology = topology;
    if (!topology.isEmpty() && cluster().topologies().named(topology).isEmpty()) {
      throw new EditRefused(
          "There is no topology "
              + topology
              + ". The design has "
              + cluster().topologies().all().stream()
                  .map(Topology::name)
                  .collect(Collectors.joining(", "))
              + ".");
    }
  }

  Snapshot snapshot() {
    return snapshot;
  }

  Cluster cluster() {
    return snapshot.cluster();
  }

  /** Notes what the user should hear although it is no refusal. */
  void remark(String sentence) {
    remarks.add(sentence);
  }

  List<String> remarks() {
    return List.copyOf(remarks);
  }

  /** The names of a host list, of which there must be some. */
  static List<String> expand(String hostlist) {
    List<String> names = NewNames.expand(hostlist);
    if (names.isEmpty()) {
      throw new EditRefused("A name is needed.");
    }
    return names;
  }

  /** Likewise, unless the whole text is a rack's or a device's name, as "Row 2" may be. */
  List<String> named(String text) {
    return meanings(text, Set.of(NameKind.DEVICE, NameKind.RACK)).isEmpty()
        ? expand(text)
        : List.of(text);
  }

  boolean isNode(String name) {
    return cluster().nodes().indexOf(name) >= 0;
  }

  List<Meaning> meanings(String name, Set<NameKind> kinds) {
    List<Meaning> meanings = new ArrayList<>();
    for (NameKind kind : kinds) {
      boolean found =
          switch (kind) {
            case NODE -> isNode(name);
            case PARTITION -> cluster().partition(name).isPresent();
            case DEVICE -> !isNode(name) && cluster().cabling().device(name).isPresent();
            case RACK -> cluster().racks().rack(name).isPresent();
            case CLUSTER -> name.equals("cluster");
            case SWITCH -> {
              holding(List.of(name)).forEach(each -> meanings.add(new Meaning(kind, each.name())));
              yield false;
            }
          };
      if (found) {
        meanings.add(new Meaning(kind, ""));
      }
    }
    return meanings;
  }

  /** The one meaning, if there is any. */
  Optional<Meaning> only(String name, List<Meaning> meanings) {
    if (meanings.size() > 1) {
      throw several(
          name + " could mean several things", meanings.stream().map(this::choice).toList());
    }
    return meanings.stream().findFirst();
  }

  private String choice(Meaning meaning) {
    return switch (meaning.kind) {
      case SWITCH ->
          "the %s of topology %s (--kind switch --topology %2$s)"
              .formatted(
                  cluster()
                      .topologies()
                      .named(meaning.topology)
                      .orElseThrow()
                      .unitKind()
                      .unitNoun(),
                  meaning.topology);
      case DEVICE -> "the device of the real fabric (--kind device)";
      default -> "the %s (--kind %1$s)".formatted(meaning.kind);
    };
  }

  /** The topology that has all of these units. */
  Topology topologyOf(List<String> units) {
    List<Topology> holders = holding(units);
    if (holders.size() > 1) {
      throw several(
          Words.hosts(units) + " is in several topologies",
          holders.stream().map(each -> "--topology " + each.name()).toList());
    }
    if (holders.isEmpty()) {
      List<String> unknown =
          units.stream().filter(unit -> holding(List.of(unit)).isEmpty()).toList();
      throw new EditRefused(
          unknown.isEmpty()
              ? Words.hosts(units) + " are not in one topology."
              : "The topology has no "
                  + chosen().unitKind().unitNoun()
                  + " "
                  + Words.hosts(unknown)
                  + "."
                  + (cluster()
                          .cabling()
                          .device(unknown.getFirst())
                          .filter(Device::isSwitch)
                          .isPresent()
                      ? " That is a switch of the real fabric: name the line of the topology that"
                          + " stands for it, or edit its cables."
                      : ""));
    }
    return holders.getFirst();
  }

  /** Where units belong that may be new: with those of them that exist, else in the chosen one. */
  Topology topologyFor(List<String> units) {
    List<String> known = units.stream().filter(unit -> !holding(List.of(unit)).isEmpty()).toList();
    return known.isEmpty() ? chosen() : topologyOf(known);
  }

  /** The topology that was named, or else the cluster's default. */
  Topology chosen() {
    return cluster().topologies().named(topology).orElse(cluster().topologies().standard());
  }

  List<Topology> searched() {
    return cluster().topologies().all().stream()
        .filter(each -> topology.isEmpty() || each.name().equals(topology))
        .toList();
  }

  private List<Topology> holding(List<String> units) {
    return searched().stream()
        .filter(each -> units.stream().allMatch(unit -> each.unit(unit).isPresent()))
        .toList();
  }

  static EditRefused several(String what, List<String> choices) {
    return new EditRefused(what + ":", choices);
  }
}
