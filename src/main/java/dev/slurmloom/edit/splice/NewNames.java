package dev.slurmloom.edit.splice;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Which names may be given to new things, and which name comes next. */
public final class NewNames {
  public static final int MAX_LENGTH = 64;
  private static final Pattern PLAIN = Pattern.compile("\\w[\\w.+-]*");

  private NewNames() {}

  /** Why a switch, block, ring, torus, topology or cluster cannot have the name, if it cannot. */
  public static Optional<String> problem(String name) {
    if (name.isEmpty()) {
      return Optional.of("A name is needed.");
    }
    if (!PLAIN.matcher(name).matches()) {
      return Optional.of(
          "\""
              + Words.brief(name)
              + "\" cannot be a name: start with a letter or digit, and use only those and"
              + " \"_.+-\".");
    }
    return name.length() > MAX_LENGTH
        ? Optional.of("A name can have at most " + MAX_LENGTH + " characters.")
        : Optional.empty();
  }

  public static Optional<String> partitionProblem(String name) {
    return problem(name).or(() -> reserved(name, "DEFAULT"));
  }

  public static Optional<String> nodeProblem(String name) {
    return partitionProblem(name).or(() -> reserved(name, "ALL"));
  }

  /**
   * The names of a host list that the user typed, in order and without repeats.
   *
   * @throws EditRefused if it is no host list
   */
  public static List<String> expand(String hostlist) {
    return List.copyOf(new LinkedHashSet<>(HostlistEditor.parse(hostlist.strip()).names()));
  }

  /** The name itself if it is free, else the {@link #next} one. */
  public static String free(String name, Predicate<String> taken) {
    return taken.test(name) ? next(name, taken) : name;
  }

  /** The first free name that continues the numbering: leaf08 gives leaf09, and core core2. */
  public static String next(String name, Predicate<String> taken) {
    HostName model = HostName.of(HostName.of(name).isNumbered() ? name : name + "1");
    if (!model.isNumbered()) {
      return next(name + "-1", taken);
    }
    long number = model.number() + 1;
    while (taken.test(model.withNumber(number))) {
      number++;
    }
    return model.withNumber(number);
  }

  /** A new name for each model, numbered on from the highest that has the same prefix. */
  public static List<String> following(Collection<String> existing, List<String> models) {
    Set<String> taken = new HashSet<>(existing);
    Map<String, HostName> highest = new HashMap<>();
    existing.stream()
        .map(HostName::of)
        .filter(HostName::isNumbered)
        .forEach(
            name ->
                highest.merge(
                    name.prefix(),
                    name,
                    (one, other) -> one.number() > other.number() ? one : other));
    List<String> names = new ArrayList<>();
    for (String model : models) {
      HostName parts = HostName.of(model);
      String name = next(highest.getOrDefault(parts.prefix(), parts).name(), taken::contains);
      highest.put(parts.prefix(), HostName.of(name));
      taken.add(name);
      names.add(name);
    }
    return names;
  }

  public static List<String> followingNodes(NodeTable nodes, List<String> models) {
    return following(nodes.names(nodes.all()), models);
  }

  /** A free name for a new unit: the last one of the stem continued, else the stem and 1. */
  public static String nextUnit(Topology topology, String stem) {
    List<String> alike =
        Hostlist.sort(
            topology.units().stream()
                .map(TopologyUnit::name)
                .filter(name -> HostName.of(name).prefix().equals(stem))
                .toList());
    return free(
        alike.isEmpty() ? stem + "1" : alike.getLast(), name -> topology.unit(name).isPresent());
  }

  public static void require(Optional<String> problem) {
    if (problem.isPresent()) {
      throw new EditRefused(problem.get());
    }
  }

  /** Some names as an edit's title shows them. */
  public static String brief(Collection<String> names) {
    String folded = Hostlist.fold(names);
    return folded.length() <= 40
        ? folded
        : Hostlist.sort(names).getFirst() + " and " + Words.number(names.size() - 1L) + " more";
  }

  private static Optional<String> reserved(String name, String word) {
    return name.equalsIgnoreCase(word)
        ? Optional.of(word + " has a meaning of its own to Slurm, so it cannot be a name.")
        : Optional.empty();
  }
}
