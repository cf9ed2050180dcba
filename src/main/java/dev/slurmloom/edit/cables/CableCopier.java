package dev.slurmloom.edit.cables;

import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes devices and cables like those that a design has. */
record CableCopier(CablingChange change) {
  /** Of the same kind, model and height, in no rack. */
  void addLike(String model, String name) {
    Device like = change.device(model);
    change.put(
        Device.of(name, like.kind())
            .withModel(like.model(), like.ports())
            .placed("", 0, like.height()));
  }

  /**
   * Gives a device a cable like one of its model's, in the same port if that is free.
   *
   * @param peers gives the device for the other end, from the model's
   */
  void copy(Cable cable, String model, String device, UnaryOperator<String> peers) {
    CableEnd far = cable.awayFrom(model);
    String peer = peers.apply(far.device());
    CableEnd own = new CableEnd(device, cable.at(model).port());
    CableEnd other = new CableEnd(peer, "");
    boolean first = cable.a().device().equals(model);
    change.lay(cable.network(), first ? own : other, first ? other : own, cable.gbps());
  }

  /** The model's cables to the switches of all networks but one; to another leaf if one is full. */
  void copyOthers(String model, String host, String except) {
    for (Network network : change.cabling().networks()) {
      for (Cable cable : network.cablesOf(model)) {
        if (!network.name().equals(except) && network.isSwitch(cable.peerOf(model))) {
          copy(cable, model, host, peer -> withRoom(network, peer));
        }
      }
    }
  }

  private String withRoom(Network network, String leaf) {
    return Stream.concat(Stream.of(leaf), network.tiers().switches(1).reversed().stream())
        .filter(each -> change.freePorts(each) > 0)
        .findFirst()
        .orElse(leaf);
  }

  /**
   * The switches for a line of the topology, given those of another: leaf2-rail1 for leaf1-rail1,
   * or else numbered on from the line's own name. Some may be there already.
   */
  List<String> namesLike(List<String> models, String modelLine, String line) {
    if (models.size() == 1) {
      return List.of(line);
    }
    if (models.stream().allMatch(name -> name.startsWith(modelLine + "-"))) {
      return models.stream().map(name -> line + name.substring(modelLine.length())).toList();
    }
    if (HostName.of(line).hasPrefixOf(HostName.of(models.getFirst()))
        && HostName.of(line).isNumbered()) {
      List<String> run =
          Stream.iterate(line, name -> NewNames.next(name, _ -> false))
              .limit(models.size())
              .toList();
      if (run.stream()
          .flatMap(name -> change.cabling().cablesOf(name).stream())
          .allMatch(
              cable ->
                  change.isSwitch(cable.a().device()) && change.isSwitch(cable.b().device()))) {
        return run;
      }
    }
    return IntStream.rangeClosed(1, models.size()).mapToObj(rail -> line + "-" + rail).toList();
  }
}
