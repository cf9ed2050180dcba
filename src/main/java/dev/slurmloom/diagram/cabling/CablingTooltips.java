package dev.slurmloom.diagram.cabling;

import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.NetworkTiers;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is said of a device, a card or a row when the pointer rests on it. */
record CablingTooltips(CablingContent content) {
  String of(String name) {
    Network network = content.network();
    Optional<Device> device = content.scene().cabling().device(name);
    int rail = content.railOf(name);
    double left = content.shareLeft(name);
    return lines(
        Stream.concat(
            Stream.of(
                Captions.joined(
                    name,
                    device.map(Device::model).orElse(""),
                    content.isNode(name) || device.filter(Device::isSwitch).isPresent()
                        ? ""
                        : "not a Slurm node",
                    rail == 0 ? "" : "rail " + rail,
                    device
                        .map(Device::place)
                        .filter(place -> !place.isEmpty())
                        .map(place -> "rack " + place)
                        .orElse("")),
                !network.has(name)
                    ? "No cable on " + network.name()
                    : network.isSwitch(name) ? ofSwitch(name) : ofHost(name),
                content.scene().down().contains(name)
                    ? "Marked as down"
                    : left == 0
                        ? "Cut off"
                        : left < 1 - 1e-9
                            ? Captions.percent(left) + " of its bandwidth is left"
                            : ""),
            content.badges().getOrDefault(name, FindingBadge.NONE).messages().stream().limit(3)));
  }

  String ofCard(CabledPod unit, HostCard card) {
    return lines(
        Stream.of(
            Captions.joined(Words.brief(card.titles().getFirst()), card.job()),
            Words.brief(card.details().getFirst())));
  }

  String ofRow(CabledPod pod, String loss) {
    return lines(
        Stream.of(
            pod.switches().isEmpty()
                ? ""
                : Words.count(pod.switches().size(), "switch") + ": " + Words.hosts(pod.switches()),
            pod.mesh().captions().stream().findFirst().orElse(""),
            loss));
  }

  private String ofSwitch(String name) {
    NetworkTiers tiers = content.network().tiers();
    NetworkFigures figures = NetworkFigures.of(content.network());
    return Captions.joined(
        way(tiers.downlinks(name), " down"),
        way(tiers.sidelinks(name), " across"),
        way(tiers.uplinks(name), " up"),
        figures.oversubscription(name).stream()
            .mapToObj(NetworkFigures::ratioLabel)
            .findFirst()
            .orElse(""),
        figures.freePorts(name).stream()
            .mapToObj(free -> Words.count(free, "port") + " free")
            .findFirst()
            .orElse(""));
  }

  private String ofHost(String name) {
    List<Cable> cables = List.copyOf(content.network().cablesOf(name));
    return way(cables, " to ")
        + Words.hosts(cables.stream().map(cable -> cable.peerOf(name)).distinct().toList());
  }

  private static String way(List<Cable> cables, String where) {
    return cables.isEmpty() ? "" : Captions.total(List.of(cables)) + where;
  }

  private static String lines(Stream<String> lines) {
    return lines.filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
  }
}
