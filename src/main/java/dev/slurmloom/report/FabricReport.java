package dev.slurmloom.report;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.cabling.BillOfMaterials;
import dev.slurmloom.analysis.cabling.NamedParts;
import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.analysis.cabling.SinglePoints;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the command {@code fabric} prints. */
public final class FabricReport {
  private static final int LISTED = 5;

  private final Analysis analysis;
  private final List<Network> networks;
  private final List<NetworkFailure> failures;
  private final boolean someDown;

  public FabricReport(Analysis analysis, List<Network> networks, NamedParts down) {
    this.analysis = analysis;
    this.networks = networks;
    this.failures = networks.stream().map(down::on).toList();
    this.someDown = !down.isEmpty();
  }

  public String text() {
    StringBuilder out = new StringBuilder();
    for (NetworkFailure failure : failures) {
      out.append(heading(failure.network())).append(tiers(failure.network()));
      for (String fact : facts(failure)) {
        out.append(Terminal.wrapped(Terminal.plain(fact), "  ").stripTrailing()).append('\n');
      }
      out.append('\n');
    }
    out.append("To order\n").append(materials());
    if (someDown) {
      out.append(
          "\nThe largest job that is left is -N %d, of -N %d.\n"
              .formatted(NetworkFailure.largestJob(analysis, failures), analysis.largestJob()));
    }
    return out.toString();
  }

  private static String heading(Network network) {
    int rails = Rails.of(network).names().size();
    return Terminal.plain(
            "%s%s: %s, %s, %s%s"
                .formatted(
                    network.name(),
                    network.kind().isEmpty() ? "" : " (" + network.kind() + ")",
                    Words.count(network.hosts().size(), "host"),
                    Words.count(network.switches().size(), "switch"),
                    Words.count(network.cables().size(), "cable"),
                    rails == 0 ? "" : ", " + Words.count(rails, "rail")))
        + "\n";
  }

  private static String tiers(Network network) {
    List<NetworkFigures.Tier> tiers = NetworkFigures.of(network).tiers();
    boolean across = tiers.stream().anyMatch(tier -> tier.cablesAcross() > 0);
    TextColumns table = new TextColumns();
    table.add(
        "Tier", "Switches", "Cables below", "Oversubscription", across ? "Cables across" : "");
    for (NetworkFigures.Tier tier : tiers) {
      table.add(
          Integer.toString(tier.tier()),
          Words.number(tier.switches()),
          Words.number(tier.cablesDown()),
          tier.oversubscription().stream()
              .mapToObj(NetworkFigures::ratioLabel)
              .findAny()
              .orElse(""),
          across ? Words.number(tier.cablesAcross()) : "");
    }
    return tiers.isEmpty() ? "" : table.text("  ");
  }

  private List<String> facts(NetworkFailure failure) {
    Network network = failure.network();
    NetworkFigures figures = NetworkFigures.of(network);
    List<String> facts = new ArrayList<>();
    Map<String, List<String>> leaves =
        figures.leaves().stream()
            .sorted(Comparator.comparingDouble(leaf -> -leaf.ratio()))
            .collect(
                Collectors.groupingBy(
                    leaf -> NetworkFigures.ratioLabel(leaf.ratio()),
                    LinkedHashMap::new,
                    Collectors.mapping(
                        NetworkFigures.Oversubscribed::device, Collectors.toList())));
    if (leaves.size() > 1) {
      List<String> ratios = List.copyOf(leaves.keySet());
      UnaryOperator<String> shown =
          ratio -> ratio + " for " + few(leaves.getOrDefault(ratio, List.of()));
      facts.add("Leaves, worst first: " + Words.firstFew(ratios, LISTED, shown, "; ") + ".");
    }
    figures.freePorts().ifPresent(free -> facts.add("Free ports: " + Words.number(free) + "."));
    if (figures.longestPath() > 0) {
      facts.add("Longest path between hosts: " + Words.count(figures.longestPath(), "cable") + ".");
    }
    facts.addAll(singlePoints(SinglePoints.of(network)));
    if (someDown) {
      facts.add("With those down: " + failure.summary());
      for (NetworkFailure.TierLoss loss : failure.losses()) {
        facts.add(
            "Below tier %d, %s of %s is left.".formatted(loss.tier(), loss.left(), loss.whole()));
      }
    }
    return facts;
  }

  private static String few(List<String> leaves) {
    return leaves.size() > 3 ? Words.count(leaves.size(), "leaf") : String.join(", ", leaves);
  }

  private static List<String> singlePoints(SinglePoints points) {
    List<String> parts =
        Stream.concat(
                points.switches().stream().map(point -> point.part() + cuts(point)),
                points.cables().stream()
                    .map(point -> "the cable from " + point.part() + cuts(point)))
            .toList();
    List<String> facts = new ArrayList<>();
    if (!parts.isEmpty()) {
      facts.add("Single points of failure: " + Words.firstFew(parts, LISTED) + ".");
    }
    if (!points.hostsOnOneCable().isEmpty()) {
      facts.add(
          "Hosts with only one cable: " + Words.number(points.hostsOnOneCable().size()) + ".");
    }
    return facts.isEmpty() ? List.of("No single switch or cable cuts a host off.") : facts;
  }

  private static String cuts(SinglePoints.Point<?> point) {
    return " (" + Words.count(point.cutOff().size(), "host") + ")";
  }

  private String materials() {
    BillOfMaterials bill = BillOfMaterials.of(analysis.cluster().cabling(), networks);
    TextColumns table = new TextColumns();
    for (BillOfMaterials.Switches sort : bill.switches()) {
      table.add(
          "Switch"
              + (sort.model().isEmpty() ? "" : " " + sort.model())
              + (sort.ports() == 0 ? "" : ", " + Words.count(sort.ports(), "port")),
          Words.number(sort.count()));
    }
    for (BillOfMaterials.Cables sort : bill.cables()) {
      table.add(
          "Cable for "
              + sort.network()
              + (sort.gbps() == 0 ? "" : ", " + CableCells.speedLabel(sort.gbps()))
              + (sort.metres() == 0 ? "" : ", " + CableCells.lengthLabel(sort.metres())),
          Words.number(sort.count()));
    }
    return table.text("  ");
  }

  public String json() {
    return FabricJson.of(analysis, failures);
  }
}
