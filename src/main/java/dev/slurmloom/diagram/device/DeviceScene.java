package dev.slurmloom.diagram.device;

import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.NodeColouring;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that a picture of devices is made from.
 *
 * @param networkName any name that the design lacks stands for its first network
 * @param down the devices that the user has marked as down
 * @param differences how the cables differ from the last dump
 */
public record DeviceScene(
    DiagramContent content,
    NodeColouring colouring,
    String networkName,
    Set<String> down,
    Set<Cable> downCables,
    List<CableDifference> differences) {

  public static DeviceScene of(DiagramContent content, ColourMode mode, String network) {
    return of(content, NodeColouring.of(mode, content)).on(network);
  }

  public static DeviceScene of(DiagramContent content, NodeColouring colouring) {
    return new DeviceScene(content, colouring, "", Set.of(), Set.of(), List.of());
  }

  public DeviceScene withDown(Set<String> devices, Set<Cable> cables) {
    return new DeviceScene(content, colouring, networkName, devices, cables, differences);
  }

  public DeviceScene on(String network) {
    return new DeviceScene(content, colouring, network, down, downCables, differences);
  }

  public Cabling cabling() {
    return content.analysis().cluster().cabling();
  }

  public Optional<Network> network() {
    return cabling().network(networkName).or(() -> cabling().networks().stream().findFirst());
  }

  /** A host's place in the palette; -1, which is grey, for one that Slurm does not know. */
  public int series(String host) {
    int node = content.nodes().indexOf(host);
    return node < 0
        ? -1
        : colouring.entries().stream()
            .filter(entry -> entry.nodes().contains(node))
            .mapToInt(NodeColouring.Entry::series)
            .findFirst()
            .orElse(-1);
  }
}
