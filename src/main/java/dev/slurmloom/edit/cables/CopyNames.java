package dev.slurmloom.edit.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.tree.BuiltSwitch;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names for copies of devices, which no node or device has yet. */
public final class CopyNames {
  private final Set<String> taken;
  private final Map<String, String> racks;

  /** {@code racks} gives the copy of each rack that is copied. */
  public CopyNames(Cluster cluster, Map<String, String> racks) {
    this.racks = racks;
    taken = new HashSet<>(cluster.nodes().names(cluster.nodes().all()));
    cluster.cabling().devices().forEach(device -> taken.add(device.name()));
  }

  /** Names that have their rack's in them get the new rack's. Others are numbered on. */
  public List<String> like(List<String> models) {
    List<String> named = models.stream().map(this::inNewRack).toList();
    if (named.stream().noneMatch(taken::contains)) {
      return named;
    }
    Optional<String> line = BuiltSwitch.sharedStem(models);
    if (line.isEmpty()) {
      return NewNames.following(taken, models);
    }
    String first = models.getFirst().substring(line.get().length());
    String next =
        NewNames.next(line.get(), each -> taken.contains(each) || taken.contains(each + first));
    return models.stream().map(name -> next + name.substring(line.get().length())).toList();
  }

  /** Numbered on, and taken. */
  String takeNext(String model) {
    String name = NewNames.following(taken, List.of(model)).getFirst();
    taken.add(name);
    return name;
  }

  void take(Collection<String> names) {
    taken.addAll(names);
  }

  private String inNewRack(String name) {
    for (Map.Entry<String, String> rack : racks.entrySet()) {
      for (UnaryOperator<String> spelt :
          List.<UnaryOperator<String>>of(each -> each, each -> each.toLowerCase(Locale.ROOT))) {
        String old = "(?<![A-Za-z])" + Pattern.quote(spelt.apply(rack.getKey())) + "(?!\\d)";
        String other =
            name.replaceFirst(old, Matcher.quoteReplacement(spelt.apply(rack.getValue())));
        if (!other.equals(name)) {
          return other;
        }
      }
    }
    return name;
  }
}
