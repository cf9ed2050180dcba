package dev.slurmloom.report;

import dev.slurmloom.analysis.cabling.Bandwidth;
import dev.slurmloom.analysis.cabling.MaximumFlow;
import dev.slurmloom.analysis.cabling.NamedParts;
import dev.slurmloom.network.Network;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Json;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** The most that can flow between two selections, on each network. */
public record FlowReport(int schemaVersion, List<Flow> networks) {
  /** Where a speed is not known, the flow is counted in cables. */
  public record Flow(String name, double maximumFlow, String unit) {}

  /** Throws {@link InputException} if a list names what the networks do not have. */
  public static FlowReport of(List<Network> networks, String one, String other) {
    NamedParts from = NamedParts.named(List.of(one), networks);
    NamedParts to = NamedParts.named(List.of(other), networks);
    if (!from.cables().isEmpty()
        || !to.cables().isEmpty()
        || !Collections.disjoint(from.devices(), to.devices())) {
      throw new InputException("A flow is between two lists of devices that have none in common");
    }
    return new FlowReport(
        1,
        networks.stream()
            .map(
                network -> {
                  Bandwidth flow = MaximumFlow.between(network, from.devices(), to.devices());
                  return new Flow(
                      network.name(), flow.amount(), flow.inCables() ? "cables" : "Gb/s");
                })
            .toList());
  }

  public String text() {
    return networks.stream()
        .map(
            flow ->
                Terminal.plain(flow.name)
                    + ": at most "
                    + new Bandwidth(flow.maximumFlow, flow.unit.equals("cables"))
                    + " each way\n")
        .collect(Collectors.joining());
  }

  public String json() {
    return Json.write(this);
  }
}
