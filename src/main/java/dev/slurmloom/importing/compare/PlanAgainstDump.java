package dev.slurmloom.importing.compare;

import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.compare.CabledPorts.Link;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out a {@link CableComparison}, and keeps count of what the dump leaves open. */
final class PlanAgainstDump {
  private final Cabling plan;
  private final ImportedCables dump;
  private final List<Network> possible;
  private final CabledPorts planned;
  private final CabledPorts found;
  private final DeviceMatch devices;
  private final List<Network> shown;
  private final List<CableDifference> differences = new ArrayList<>();
  private final Set<Cable> notCompared = new LinkedHashSet<>();
  private final List<String> remarks = new ArrayList<>();

  PlanAgainstDump(Cabling plan, ImportedCables dump) {
    this.plan = plan;
    this.dump = dump;
    possible = plan.networks().stream().filter(this::mayBeShown).toList();
    planned = new CabledPorts(possible);
    found = new CabledPorts(dump.cabling().networks());
    devices = new DeviceMatch(plan, planned, dump, found);
    shown =
        possible.stream()
            .filter(network -> network.switches().stream().anyMatch(devices::isFound))
            .toList();
  }

  CableComparison comparison() {
    PlannedNames names = new PlannedNames(planned, found, devices);
    List<Cable> cables = shown.stream().flatMap(network -> network.cables().stream()).toList();
    Map<String, Integer> tiers = new HashMap<>();
    shown.forEach(
        network -> network.switches().forEach(name -> tiers.put(name, network.tiers().of(name))));
    List<Cable> built = dump.cabling().cables().stream().map(names::of).toList();
    Set<Cable> nameless = onNamelessAdapters(cables, built);
    CablePairing pairing =
        new CablePairing(
            cables.stream().filter(cable -> !nameless.contains(cable)).toList(),
            built.stream().filter(cable -> !nameless.contains(cable)).toList(),
            name -> tiers.getOrDefault(name, found.isSwitch(name) ? 1 : 0));
    differences.addAll(pairing.moves());
    findMissing(pairing.notFound());
    findExtra(pairing.notPlanned());
    int asPlanned = compareInPlace(pairing.inPlace());
    remarkOnNames(names);
    List<String> others =
        plan.networks().stream()
            .filter(network -> !shown.contains(network) && !network.cables().isEmpty())
            .map(Network::name)
            .toList();
    remark(
        others,
        "Not compared, as the dump shows none of its switches: " + String.join(", ", others));
    remark(plan.faults(), "Rows of the design's tables that cannot be read are not compared");
    remarks.addAll(dump.notices());
    return new CableComparison(
        shown.stream().map(Network::name).toList(),
        asPlanned,
        List.copyOf(differences),
        notCompared,
        List.copyOf(remarks),
        (!dump.coverage().isCutShort() || notCompared.isEmpty())
            && (possible.isEmpty() || !shown.isEmpty()));
  }

  /**
   * InfiniBand is never taken for Ethernet or the other way round, unless its switches are named.
   */
  private boolean mayBeShown(Network network) {
    if (network.switches().stream().anyMatch(name -> dump.cabling().device(name).isPresent())) {
      return true;
    }
    return !network.cables().isEmpty()
        && dump.cabling().networks().stream()
            .anyMatch(
                other ->
                    network.kind().isEmpty()
                        || other.kind().isEmpty()
                        || DumpInPlan.isInfiniBand(network) == DumpInPlan.isInfiniBand(other));
  }

  /** Planned and found cables that meet in a switch's port, where the adapter names no host. */
  private Set<Cable> onNamelessAdapters(List<Cable> cables, List<Cable> built) {
    Map<CableEnd, Cable> bySwitchPort = new HashMap<>();
    Set<CableEnd> elsewhere = new HashSet<>();
    for (Cable cable : built) {
      String adapter = cable.a().device();
      if (dump.coverage().nameless().contains(adapter) && !devices.isFound(adapter)) {
        bySwitchPort.put(cable.b(), cable);
      } else {
        elsewhere.add(cable.a());
      }
    }
    Set<Cable> both = new HashSet<>();
    List<String> hosts = new ArrayList<>();
    for (Cable cable : bySwitchPort.isEmpty() ? List.<Cable>of() : cables) {
      CableEnd host = planned.isSwitch(cable.a().device()) ? cable.b() : cable.a();
      Cable other = bySwitchPort.get(cable.awayFrom(host.device()));
      if (other != null && !planned.isSwitch(host.device()) && !elsewhere.contains(host)) {
        both.addAll(List.of(cable, other));
        notCompared.add(cable);
        hosts.add(host.device());
      }
    }
    remark(
        hosts,
        "The ports planned for "
            + hosts(hosts)
            + " have adapters that name no host, so a swap among them would not show."
            + " A node-name map can name them");
    return both;
  }

  /** A cable is missing only if a device at one of its ends has said what its ports lead to. */
  private void findMissing(Set<Cable> notFound) {
    Set<String> asked =
        dump.coverage().asked().stream()
            .flatMap(
                name ->
                    devices.planned(name).or(() -> plan.device(name).map(Device::name)).stream())
            .collect(Collectors.toSet());
    List<Cable> unseen = new ArrayList<>();
    for (Cable cable : notFound) {
      if (dump.coverage().isList() || ends(cable).anyMatch(asked::contains)) {
        differences.add(new CableDifference.Missing(cable));
      } else {
        unseen.add(cable);
      }
    }
    notCompared.addAll(unseen);
    if (dump.coverage().isCutShort()) {
      remarks.add("The dump is cut short. Take it again, and save all of it.");
    }
    remark(
        unseen,
        Words.count(unseen.size(), "cable")
            + " not compared, as the dump lists the ports at neither end. They lead to "
            + hosts(
                unseen.stream().flatMap(PlanAgainstDump::ends).filter(planned::isSwitch).toList()));
    Map<Boolean, List<String>> absent =
        notFound.stream()
            .filter(cable -> !notCompared.contains(cable))
            .flatMap(PlanAgainstDump::ends)
            .filter(name -> !devices.isFound(name))
            .collect(Collectors.partitioningBy(planned::isSwitch));
    absent.forEach(
        (isSwitch, names) ->
            remark(
                names,
                (isSwitch ? "Switches" : "Hosts")
                    + " that are off, or have no cable at all: "
                    + hosts(names)));
  }

  /** Cables of switches that have no way to a planned one are another network's. */
  private void findExtra(Set<Cable> notPlanned) {
    Map<String, String> networkOf = new HashMap<>();
    shown.forEach(
        network -> network.switches().forEach(name -> networkOf.put(name, network.name())));
    Deque<String> open = new ArrayDeque<>(found.devices());
    while (!open.isEmpty()) {
      String device = open.removeFirst();
      String network = networkOf.get(devices.planned(device).orElse(device));
      for (Link link : network == null ? List.<Link>of() : found.of(device)) {
        String far = link.far().device();
        if (found.isSwitch(far)
            && devices.planned(far).isEmpty()
            && networkOf.putIfAbsent(far, network) == null) {
          open.addLast(far);
        }
      }
    }
    List<Cable> foreign = new ArrayList<>();
    for (Cable cable : notPlanned) {
      ends(cable)
          .map(networkOf::get)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresentOrElse(
              network ->
                  differences.add(
                      new CableDifference.Extra(
                          Cable.between(network, cable.a(), cable.b(), cable.gbps()))),
              () -> foreign.add(cable));
    }
    remark(
        foreign, Words.count(foreign.size(), "cable") + " of the dump on no network of the design");
    List<String> strangers =
        found.devices().stream()
            .filter(name -> found.isSwitch(name) && devices.planned(name).isEmpty())
            .toList();
    remark(strangers, "Switches of the dump that match none of the design: " + hosts(strangers));
  }

  private int compareInPlace(Map<Cable, Cable> inPlace) {
    List<String> unsure = new ArrayList<>();
    int asPlanned = 0;
    int withoutSpeed = 0;
    for (Map.Entry<Cable, Cable> pair : inPlace.entrySet()) {
      Cable cable = pair.getKey();
      Cable built = pair.getValue();
      ends(cable)
          .filter(name -> !cable.at(name).port().isEmpty() && built.at(name).port().isEmpty())
          .filter(name -> planned.isSwitch(name) || planned.of(name).size() > 1)
          .forEach(unsure::add);
      if (built.gbps() > 0 && built.gbps() < cable.gbps()) {
        differences.add(new CableDifference.Slow(cable, built.gbps()));
      } else {
        asPlanned++;
        withoutSpeed += built.gbps() == 0 && cable.gbps() > 0 ? 1 : 0;
      }
    }
    remark(
        unsure,
        "The dump does not tell the ports of "
            + hosts(unsure)
            + " apart as the design does, so two cables swapped on one of them would not show");
    if (withoutSpeed > 0) {
      remarks.add("The dump gives no speed for " + Words.count(withoutSpeed, "cable") + ".");
    }
    return asPlanned;
  }

  private void remarkOnNames(PlannedNames names) {
    remark(
        devices.byCables(),
        "Known only by what they are cabled to, not by name or GUID: " + hosts(devices.byCables()));
    List<String> alike = devices.alike().stream().flatMap(List::stream).toList();
    remark(
        alike,
        "Nothing tells some of "
            + hosts(alike)
            + " from one another, so a difference at one may be at another."
            + " Give their GUIDs in devices.csv");
    remark(
        names.learnt().keySet(),
        "Adapters are taken for those that they are cabled as on most hosts: "
            + Words.brief(
                names.learnt().entrySet().stream()
                    .map(each -> each.getKey() + " for " + each.getValue())
                    .collect(Collectors.joining(", "))));
  }

  private void remark(Collection<?> ifAny, String sentence) {
    if (!ifAny.isEmpty()) {
      remarks.add(sentence.endsWith("…") ? sentence : sentence + ".");
    }
  }

  private static String hosts(List<String> names) {
    return Words.hosts(new HashSet<>(names));
  }

  private static Stream<String> ends(Cable cable) {
    return Stream.of(cable.a().device(), cable.b().device());
  }
}
