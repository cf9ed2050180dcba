package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.importing.listing.HostOutput;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.HostNameMatcher;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Imports NVLink domains as blocks, from nvidia-smi -q or from lines of a host and its ClusterUUID.
 */
final class NvlinkImporter implements Importer.OfTopology {
  private static final String UUID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
  private static final Pattern SHORT =
      Pattern.compile("(" + UUID + "|\\[?N/A]?)(?:[,.\\s]++(\\d++|\\[?N/A]?))?");
  private static final Pattern FIELD =
      Pattern.compile("(?i)<?(ClusterUUID|CliqueId)(?:>|\\s*+:)\\s*+([^<\\s]*+).*");
  private static final Pattern START = Pattern.compile("=++NVSMI LOG=++|<nvidia_smi_log>");

  /** Only GPUs of one clique can reach each other. */
  private record Domain(String uuid, String clique) {
    boolean isOne() {
      return uuid.matches(UUID) && !uuid.matches("[0-]++");
    }

    @Override
    public String toString() {
      return "ClusterUUID " + uuid + (clique.matches("\\d++") ? ", CliqueId " + clique : "");
    }
  }

  @Override
  public String label(SourceText file) {
    return "NVLink domains";
  }

  @Override
  public boolean recognises(SourceText file) {
    return HostOutput.opening(file)
        .anyMatch(
            line ->
                START.matcher(line).matches()
                    || FIELD.matcher(line).matches()
                    || (line.contains("-") && SHORT.matcher(line).matches()));
  }

  @Override
  public boolean isOfOneDevice() {
    return true;
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public boolean combinesFiles() {
    return true;
  }

  @Override
  public ImportedTopology read(
      List<SourceText> files, Design design, Cluster cluster, ImportOptions options) {
    Set<String> namedByFile = new LinkedHashSet<>();
    Map<String, Set<Domain>> ofHost = new TreeMap<>(NaturalOrder::compare);
    for (SourceText file : files) {
      for (HostOutput output : HostOutput.split(file)) {
        Set<Domain> domains = domains(output.lines());
        if (!domains.isEmpty() || !output.hosts().isEmpty() || files.size() > 1) {
          output
              .hostsOr(options.cables().device(), namedByFile::add)
              .forEach(
                  host -> ofHost.computeIfAbsent(host, _ -> new LinkedHashSet<>()).addAll(domains));
        }
      }
    }
    HostNameMatcher hosts = new HostNameMatcher(cluster, options);
    Map<Domain, Set<String>> blocks = new LinkedHashMap<>();
    List<ImportRemark> remarks = new ArrayList<>();
    Map<Boolean, List<String>> unplaced = new TreeMap<>();
    ofHost.forEach(
        (host, domains) -> {
          if (domains.size() != 1) {
            unplaced.computeIfAbsent(domains.isEmpty(), _ -> new ArrayList<>()).add(host);
            return;
          }
          Domain domain = domains.iterator().next();
          hosts
              .node(host)
              .ifPresentOrElse(
                  node -> blocks.computeIfAbsent(domain, _ -> new LinkedHashSet<>()).add(node),
                  () ->
                      remarks.add(
                          new ImportRemark(
                              ImportRemark.Kind.UNKNOWN_HOST, host, domain.toString())));
        });
    List<String> notices = new ArrayList<>();
    unplaced.forEach(
        (none, names) ->
            notices.add(
                (none ? "In no NVLink domain" : "With GPUs in several NVLink domains")
                    + ", and so in no block: "
                    + Words.hosts(names)
                    + "."));
    if (blocks.isEmpty()) {
      throw remarks.isEmpty()
          ? new InputException(
              (files.getFirst().path()
                      + ": shows no host in an NVLink domain. A ClusterUUID of zeros or N/A means"
                      + " that there is none. "
                      + String.join(" ", notices))
                  .strip())
          : new NoHostPlacedException(files.getFirst().path(), remarks);
    }
    if (!namedByFile.isEmpty()) {
      notices.add(HostOutput.namedByFiles(namedByFile));
    }
    PlanImport written = PlanImport.of(plan(blocks), PlanSource.DUMP, design, cluster);
    notices.addAll(written.notices());
    return ImportedTopology.of(
        new PlanImport(written.design(), written.merge(), notices), remarks, List.of());
  }

  private static TopologyPlan plan(Map<Domain, Set<String>> blocks) {
    List<PlanUnit> units = new ArrayList<>();
    blocks.forEach(
        (domain, nodes) ->
            units.add(
                PlanUnit.leaf("nvl" + (units.size() + 1), List.copyOf(nodes))
                    .commented(domain.toString())));
    return new TopologyPlan(TopologyKind.BLOCK, units, List.of());
  }

  /** Of each GPU that is in one. Releases differ in which of the two fields comes first. */
  private static Set<Domain> domains(List<Line> lines) {
    List<String> uuids = new ArrayList<>();
    List<String> cliques = new ArrayList<>();
    for (Line line : lines) {
      Matcher brief = SHORT.matcher(line.text());
      Matcher field = FIELD.matcher(line.text());
      if (brief.matches()) {
        uuids.add(brief.group(1));
        cliques.add(Objects.requireNonNullElse(brief.group(2), ""));
      } else if (field.matches()) {
        (field.group(1).equalsIgnoreCase("CliqueId") ? cliques : uuids).add(field.group(2));
      }
    }
    return IntStream.range(0, uuids.size())
        .mapToObj(
            at ->
                new Domain(
                    uuids.get(at).toLowerCase(Locale.ROOT),
                    cliques.isEmpty() ? "" : cliques.get(Math.min(at, cliques.size() - 1))))
        .filter(Domain::isOne)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
