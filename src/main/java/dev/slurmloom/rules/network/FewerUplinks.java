package dev.slurmloom.rules.network;

import dev.slurmloom.analysis.cabling.MissingUplinks;
import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** A switch with fewer uplinks than its siblings. */
final class FewerUplinks extends NetworkRule {
  FewerUplinks() {
    super(
        new Description(
            "missing-uplink",
            Severity.WARNING,
            "A switch has fewer uplinks than its siblings",
            """
            Its siblings are the switches of its tier that are joined to it by the tier above, and at least half of them have more. Jobs on its hosts get less bandwidth, and Slurm does not know. A part-filled leaf whose uplinks are in proportion to its hosts is not reported.\
            """),
        "switches have fewer uplinks than their siblings");
  }

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    for (Network network : cabling.networks()) {
      for (MissingUplinks missing : MissingUplinks.of(network)) {
        String device = missing.device();
        List<String> parents = new ArrayList<>();
        missing
            .shortTo()
            .forEach(
                (parent, to) ->
                    parents.add(
                        to.has() + " of " + Words.count(to.usual(), "cable") + " to " + parent));
        OptionalDouble ratio = NetworkFigures.of(network).oversubscription(device);
        findings.accept(
            finding(
                    "%s has %s, where its siblings have %d"
                        .formatted(device, Words.count(missing.has(), "uplink"), missing.usual()),
                    (parents.isEmpty() ? "" : "It has " + Words.firstFew(parents, 4) + ". ")
                        + (missing.has() > 0 && ratio.isPresent()
                            ? "Its oversubscription is "
                                + NetworkFigures.ratioLabel(ratio.getAsDouble())
                                + "."
                            : "Nothing can leave it upward."))
                .at(rowOf(subject, List.copyOf(network.cablesOf(device)).getLast()))
                .onDevices(List.of(device)));
      }
    }
  }
}
