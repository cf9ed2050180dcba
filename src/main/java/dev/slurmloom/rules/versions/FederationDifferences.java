package dev.slurmloom.rules.versions;

import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class FederationDifferences implements FederationRule {
  @Override
  public Description description() {
    return new Description(
        "federation-differences",
        Severity.INFO,
        "The members of a federation differ in ways that a job would notice",
        """
        Each member keeps its own nodes, partitions and topology. A job runs in one cluster, so a \
        federation does not raise the largest -N; and a job that is invalid where it is submitted is \
        rejected there, even if a sibling could run it.\
        """);
  }

  @Override
  public void check(FederatedClusters siblings, Consumer<FederatedClusters.Fault> faults) {
    if (siblings.all().size() < 2) {
      return;
    }
    FederatedClusters.Sibling largest =
        Collections.max(
            siblings.all(), Comparator.comparingInt(member -> member.analysis().largestJob()));
    faults.accept(
        new FederatedClusters.Fault(
            "",
            finding(
                "A job never spans clusters: the largest is -N"
                    + largest.analysis().largestJob()
                    + ", in "
                    + largest.folder(),
                "The federation has "
                    + Words.count(
                        siblings.all().stream()
                            .mapToInt(member -> member.analysis().nodeCount())
                            .sum(),
                        "node")
                    + ", but each job runs in one member.")));
    List<FederationOffer> uneven = FederationOffer.uneven(siblings);
    for (FederatedClusters.Sibling member : siblings.all()) {
      Map<FederationOffer.Kind, List<String>> lacking = new EnumMap<>(FederationOffer.Kind.class);
      uneven.stream()
          .filter(offer -> !offer.folders().contains(member.folder()))
          .forEach(
              offer ->
                  lacking.computeIfAbsent(offer.kind(), _ -> new ArrayList<>()).add(offer.name()));
      if (!lacking.isEmpty()) {
        faults.accept(
            new FederatedClusters.Fault(
                member.folder(),
                finding(
                    member.folder()
                        + " lacks "
                        + lacking.entrySet().stream()
                            .map(
                                kind ->
                                    kind.getKey().noun()
                                        + " "
                                        + Words.brief(String.join(",", kind.getValue())))
                            .collect(Collectors.joining("; ")),
                    "A job submitted there that asks for one with "
                        + lacking.keySet().stream()
                            .map(FederationOffer.Kind::option)
                            .collect(Collectors.joining(" or "))
                        + " is rejected, even though a sibling could run it.")));
      }
    }
  }
}
