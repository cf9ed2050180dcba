package dev.slurmloom.analysis.cabling;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What to order for some networks. What is not known is empty, or 0. */
public record BillOfMaterials(List<Switches> switches, List<Cables> cables) {
  /** The switches of one model. */
  public record Switches(String model, int ports, int count) {}

  /** The cables of one network, speed and length. */
  public record Cables(String network, double gbps, double metres, int count) {}

  /** A switch that has no cable yet counts too, if every network is asked for. */
  public static BillOfMaterials of(Cabling cabling, List<Network> networks) {
    boolean all = networks.size() == cabling.networks().size();
    Map<Switches, Integer> models =
        new TreeMap<>(
            Comparator.comparing(Switches::model, NaturalOrder::compare)
                .thenComparingInt(Switches::ports));
    cabling.devices().stream()
        .filter(Device::isSwitch)
        .filter(device -> all || networks.stream().anyMatch(network -> network.has(device.name())))
        .forEach(
            device ->
                models.merge(new Switches(device.model(), device.ports(), 0), 1, Integer::sum));
    List<Cables> cables = new ArrayList<>();
    for (Network network : networks) {
      Map<Cables, Integer> sorts =
          new TreeMap<>(
              Comparator.comparingDouble(Cables::gbps)
                  .reversed()
                  .thenComparingDouble(Cables::metres));
      for (Cable cable : network.cables()) {
        sorts.merge(new Cables(network.name(), cable.gbps(), cable.metres(), 0), 1, Integer::sum);
      }
      sorts.forEach(
          (sort, count) -> cables.add(new Cables(sort.network, sort.gbps, sort.metres, count)));
    }
    return new BillOfMaterials(
        models.entrySet().stream()
            .map(sort -> new Switches(sort.getKey().model, sort.getKey().ports, sort.getValue()))
            .toList(),
        List.copyOf(cables));
  }
}
