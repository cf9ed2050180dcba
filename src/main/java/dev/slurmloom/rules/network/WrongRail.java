package dev.slurmloom.rules.network;

import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A host whose adapters are on other rails than their neighbours'. */
final class WrongRail extends NetworkRule {
  WrongRail() {
    super(
        new Description(
            "wrong-rail",
            Severity.WARNING,
            "A host's adapter is on the wrong rail, or on none",
            """
            In a fabric with rails, each leaf takes the same adapter of every host, so that GPUs of one number reach each other through one switch. This host has another adapter on such a leaf, or has most rails but not all. Collective traffic of its jobs then crosses the spines.\
            """),
        "hosts have an adapter on the wrong rail, or on none");
  }

  /** A host with cables on the wrong rail, or else with rails that it lacks. */
  private record Stray(String host, List<Cable> cables, List<String> missing) {}

  private record Strays(List<Stray> all) {}

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    for (Network network : cabling.networks()) {
      for (Stray stray : network.derived(Strays.class, WrongRail::in).all) {
        Finding finding =
            stray.cables.isEmpty() ? lacking(network, stray) : crossed(network, stray);
        Collection<Cable> rows =
            stray.cables.isEmpty() ? network.cablesOf(stray.host) : stray.cables;
        findings.accept(
            finding.at(rowOf(subject, rows.iterator().next())).onDevices(List.of(stray.host)));
      }
    }
  }

  private Finding lacking(Network network, Stray stray) {
    return finding(
        stray.host + " has no cable in " + String.join(", ", stray.missing),
        "Most hosts have all " + Rails.of(network).names().size() + " rails.");
  }

  private Finding crossed(Network network, Stray stray) {
    List<String> ports = new ArrayList<>();
    List<String> places = new ArrayList<>();
    for (Cable cable : stray.cables) {
      CableEnd far = cable.awayFrom(stray.host);
      String usual = Rails.of(network).adapterOf(far.device()).orElseThrow();
      ports.add(cable.at(stray.host).port());
      places.add(
          "%s is in %s, where other hosts have %s."
              .formatted(ports.getLast(), network.cabling().placed(far), usual));
    }
    return finding(
        stray.host + " has " + Words.firstFew(ports, 4) + " on the wrong rail",
        String.join(" ", places));
  }

  private static Strays in(Network network) {
    Rails rails = Rails.of(network);
    Set<String> names = Set.copyOf(rails.names());
    List<Stray> strays = new ArrayList<>();
    int withAll = 0;
    for (String host : network.hosts()) {
      Set<String> adapters = new HashSet<>();
      List<Cable> wrong = new ArrayList<>();
      for (Cable cable : network.cablesOf(host)) {
        String adapter = rails.railOf(cable.at(host).port());
        if (names.contains(adapter)) {
          adapters.add(adapter);
          if (!rails.adapterOf(cable.peerOf(host)).orElse(adapter).equals(adapter)) {
            wrong.add(cable);
          }
        }
      }
      withAll += adapters.size() == names.size() ? 1 : 0;
      // A storage host has a few adapters, whose names mean nothing on the rails.
      if (adapters.size() * 2 > names.size()
          && (!wrong.isEmpty() || adapters.size() < names.size())) {
        strays.add(
            new Stray(
                host,
                wrong,
                rails.names().stream().filter(Predicate.not(adapters::contains)).toList()));
      }
    }
    boolean allIsUsual = withAll > strays.size();
    return new Strays(
        strays.stream().filter(stray -> allIsUsual || !stray.cables.isEmpty()).toList());
  }
}
