package dev.slurmloom.generate;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes names from patterns. A run of # is a number of at least that width; of two runs, the first
 * counts groups and the second the members of each. Numbering goes on after any name that the
 * design has. A host list gives the names outright.
 */
final class NamePatterns {
  private static final Pattern PARTS = Pattern.compile("([^#]*)(#+)(?:([^#]+)(#+))?([^#]*)");

  /** A switch of the topology, with the real ones that it stands for. */
  record Line(String name, List<String> switches) {}

  private final GeneratorValues values;
  private final Set<String> nodes = new HashSet<>();
  private final Set<String> units;
  private final Predicate<String> isNode;

  NamePatterns(GeneratorValues values, Cluster cluster) {
    this.values = values;
    this.isNode =
        name ->
            cluster.nodes().indexOfHost(name) >= 0
                || nodes.contains(name)
                || cluster.cabling().device(name).isPresent();
    this.units =
        cluster.topologies().all().stream()
            .flatMap(topology -> topology.units().stream())
            .map(TopologyUnit::name)
            .collect(Collectors.toCollection(HashSet::new));
    for (Device device : cluster.cabling().devices()) {
      units.add(device.name());
      units.add(device.name().replaceFirst("-(rail)?\\d+$", ""));
    }
  }

  /** The nodes of leaves of these sizes. */
  List<List<String>> nodes(List<Integer> sizes) {
    GeneratorParameter pattern = GeneratorParameter.NODE_NAMES;
    List<List<String>> names = names(pattern, values.text(pattern), sizes, isNode);
    names.forEach(nodes::addAll);
    return names;
  }

  List<String> ethernetNodes(int count) {
    Blueprint.requireRoom((long) nodes.size() + count);
    GeneratorParameter pattern = GeneratorParameter.ETHERNET_NAMES;
    return names(pattern, values.text(pattern), List.of(count), isNode).getFirst();
  }

  /** Switches that have no pattern among the parameters. */
  List<List<String>> switches(String pattern, List<Integer> sizes) {
    List<List<String>> names =
        names(GeneratorParameter.SPINE_NAMES, pattern, sizes, isNode.or(units::contains));
    names.forEach(units::addAll);
    return names;
  }

  List<String> ethernetSwitches(String pattern, int count) {
    return switches(pattern, List.of(count)).getFirst();
  }

  /**
   * For each pod, its lines, which together stand for {@code switches}. The only line of a tier is
   * called after its first switch. Otherwise the switches are called after their line: spine2-01.
   */
  List<List<Line>> lines(GeneratorParameter pattern, int pods, int lines, int switches) {
    if (pods * lines == 1 && values.text(pattern).contains("#")) {
      List<String> all = units(pattern, switches);
      return List.of(List.of(new Line(all.getFirst(), all)));
    }
    int each = switches / lines;
    return units(pattern, Collections.nCopies(pods, lines)).stream()
        .map(pod -> pod.stream().map(name -> new Line(name, members(name, each))).toList())
        .toList();
  }

  private static List<String> members(String line, int count) {
    return count == 1
        ? List.of(line)
        : IntStream.rangeClosed(1, count)
            .mapToObj(member -> line + "-" + padded(member, "##", count))
            .toList();
  }

  /** The switches or blocks of groups of these sizes. */
  List<List<String>> units(GeneratorParameter pattern, List<Integer> sizes) {
    List<List<String>> names = names(pattern, values.text(pattern), sizes, units::contains);
    names.forEach(units::addAll);
    return names;
  }

  List<String> units(GeneratorParameter pattern, int count) {
    return units(pattern, List.of(count)).getFirst();
  }

  private List<List<String>> names(
      GeneratorParameter parameter, String pattern, List<Integer> sizes, Predicate<String> taken) {
    int total = sizes.stream().mapToInt(Integer::intValue).sum();
    List<String> names;
    if (pattern.contains("[") || pattern.contains(",")) {
      names = listed(parameter, total, taken);
    } else if (pattern.contains("#")) {
      names = numbered(parameter, pattern, sizes, total, taken);
    } else {
      names =
          total == 1 && !taken.test(pattern)
              ? List.of(pattern)
              : numbered(parameter, pattern + "#", sizes, total, taken);
    }
    for (String name : names) {
      Optional<String> problem = NewNames.nodeProblem(name);
      if (problem.isPresent()) {
        throw new EditRefused(parameter.label() + ": " + problem.get());
      }
    }
    if (new HashSet<>(names).size() < total) {
      throw GeneratorValues.refusal(parameter, "the pattern gives some names twice");
    }
    Iterator<String> next = names.iterator();
    return sizes.stream().map(size -> Stream.generate(next::next).limit(size).toList()).toList();
  }

  private List<String> listed(GeneratorParameter parameter, int total, Predicate<String> taken) {
    List<String> names = NewNames.expand(values.text(parameter));
    if (names.size() < total) {
      throw GeneratorValues.refusal(
          parameter,
          "the list has " + Words.count(names.size(), "name") + ", for " + Words.number(total));
    }
    List<String> clashing = names.stream().limit(total).filter(taken).toList();
    if (!clashing.isEmpty()) {
      throw GeneratorValues.refusal(parameter, "the design already has " + Words.hosts(clashing));
    }
    return names.subList(0, total);
  }

  private static List<String> numbered(
      GeneratorParameter parameter,
      String pattern,
      List<Integer> sizes,
      int total,
      Predicate<String> taken) {
    Matcher parts = PARTS.matcher(pattern);
    if (!parts.matches()) {
      throw GeneratorValues.refusal(parameter, "use one or two runs of #, as in node### or r##n##");
    }
    boolean grouped = parts.group(4) != null;
    int outer = grouped ? sizes.size() : total;
    int largest = Collections.max(sizes);
    List<String> names = new ArrayList<>();
    int done = 0;
    for (int number = 1; done < outer; number++) {
      String start = parts.group(1) + padded(number, parts.group(2), outer);
      List<String> own =
          grouped
              ? IntStream.rangeClosed(1, sizes.get(done))
                  .mapToObj(
                      member ->
                          start
                              + parts.group(3)
                              + padded(member, parts.group(4), largest)
                              + parts.group(5))
                  .toList()
              : List.of(start + parts.group(5));
      if (own.stream().anyMatch(taken)) {
        names.clear();
        done = 0;
      } else {
        names.addAll(own);
        done++;
      }
    }
    return names;
  }

  /** Padded names all get one width, so that they sort and fold together. */
  private static String padded(int number, String run, int count) {
    String digits = Integer.toString(number);
    int width = run.length() == 1 ? 1 : Math.max(run.length(), Integer.toString(count).length());
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }
}
