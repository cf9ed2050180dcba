package dev.slurmloom.rules.versions;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.partitions.Partition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Something that a job can ask for by name, and the members of a federation that have it.
 *
 * @param folders in the federation's order
 */
public record FederationOffer(Kind kind, String name, List<String> folders) {
  /** What sort of thing it is. */
  public enum Kind {
    PARTITION("partition", "--partition"),
    FEATURE("feature", "--constraint"),
    GRES("GRES", "--gres");

    private final String noun;
    private final String option;

    Kind(String noun, String option) {
      this.noun = noun;
      this.option = option;
    }

    public String noun() {
      return noun;
    }

    public String option() {
      return option;
    }
  }

  private static final Pattern GRES_ENDING = Pattern.compile("(:no_consume)?(:\\d+[a-zA-Z]?)?$");

  /** Those that some members have and others lack. */
  public static List<FederationOffer> uneven(FederatedClusters siblings) {
    List<FederationOffer> offers = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      SortedMap<String, List<String>> byName = new TreeMap<>();
      for (FederatedClusters.Sibling member : siblings.all()) {
        names(kind, member.cluster())
            .distinct()
            .forEach(
                name -> byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(member.folder()));
      }
      byName.forEach(
          (name, folders) -> offers.add(new FederationOffer(kind, name, List.copyOf(folders))));
    }
    return offers.stream().filter(offer -> offer.folders().size() < siblings.all().size()).toList();
  }

  private static Stream<String> names(Kind kind, Cluster cluster) {
    Stream<NodeGroup> groups =
        cluster.nodes().runs().stream()
            .filter(group -> group.nodes().intersects(cluster.nodes().present()));
    return switch (kind) {
      case PARTITION -> cluster.partitions().stream().map(Partition::name);
      case FEATURE -> groups.flatMap(group -> group.features().stream());
      case GRES ->
          groups
              .map(group -> group.hardware().gres())
              .distinct()
              .flatMap(FederationOffer::gresNames);
    };
  }

  /** {@code gpu:h100:4} answers to both {@code gpu} and {@code gpu:h100}. */
  private static Stream<String> gresNames(String gres) {
    return Arrays.stream(gres.replaceAll("\\([^)]*\\)", "").split(","))
        .filter(item -> !item.isEmpty())
        .map(item -> GRES_ENDING.matcher(item).replaceFirst(""))
        .flatMap(typed -> Stream.of(typed.replaceFirst(":.*", ""), typed));
  }
}
