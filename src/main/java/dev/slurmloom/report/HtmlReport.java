package dev.slurmloom.report;

import static dev.slurmloom.report.HtmlPage.element;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.analysis.query.NodeTotals;
import dev.slurmloom.cluster.nodes.NodeFamily;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.draw.DevicePage;
import dev.slurmloom.diagram.draw.DiagramPage;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.network.Network;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Report;
import dev.slurmloom.text.Markup;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.compare.DesignComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report as one page: the picture, totals, findings and any change. */
final class HtmlReport {
  /** Longer host lists are folded away, so that the tables stay readable. */
  private static final int LONGEST_LIST = 80;

  private final DiagramPage picture;
  private final DeviceScene devices;
  private final Analysis analysis;
  private final Report report;
  private final HtmlPage page;

  private final Function<NodeSet, NodeTotals> totals;
  private final @Nullable DesignComparison change;

  HtmlReport(DiagramPage picture, @Nullable DesignComparison change) {
    this.picture = picture;
    page = new HtmlPage(picture.title() + " · slurmloom report", picture.palette());
    devices = picture.devices();
    this.change = change;
    totals = NodeTotals.in(picture.content().nodes());
    analysis = picture.content().analysis();
    report = picture.content().report();
  }

  String document() {
    page.add("h1", picture.title()).add("p", picture.figures() + " · " + report.tally(" · "));
    report.notReadSentence().ifPresent(sentence -> page.add("p", sentence));
    Optional.ofNullable(change).ifPresent(this::change);
    page.figure(picture.svgWithoutHeader());
    analysis.now().ifPresent(this::now);
    islands();
    partitions();
    families();
    cabling();
    findings();
    return page.add(
            "footer",
            "Checked by slurmloom as Slurm "
                + analysis.cluster().release().label()
                + " would read the files. It cannot see the hosts: their users, paths and installed"
                + " plugins.")
        .finished();
  }

  private void islands() {
    List<List<String>> rows = new ArrayList<>();
    for (Island island : picture.content().fabric().islands()) {
      rows.add(
          List.of(
              element("b", island.name()),
              Markup.escape(island.kind()),
              Words.number(island.nodes().size()),
              UnitFigure.job(island.largestJob()),
              hosts(island.nodes())));
    }
    page.table("Islands", List.of("Island", "Fabric", "Nodes", "Largest job", "Hosts"), rows);
  }

  private void partitions() {
    Optional<Partition> standard = analysis.cluster().defaultPartition();
    List<List<String>> rows = new ArrayList<>();
    for (Partition partition : analysis.cluster().partitions()) {
      String mark = standard.filter(partition::equals).isPresent() ? " (default)" : "";
      String now =
          analysis
              .now()
              .map(state -> state.largestJob(partition))
              .map(
                  left ->
                      element(
                          "small",
                          UnitFigure.job(left.inService())
                              + " in service, "
                              + UnitFigure.job(left.now())
                              + " now"))
              .orElse("");
      rows.add(
          withTotals(
              element("b", partition.name()) + mark,
              partition.nodes(),
              UnitFigure.job(analysis.largestJob(partition)) + now,
              hosts(partition.nodes())));
    }
    page.table(
        "Partitions",
        List.of("Partition", "Nodes", "Cores", "CPUs", "GPUs", "Memory", "Largest job", "Hosts"),
        rows);
  }

  private void families() {
    NodeTable nodes = analysis.cluster().nodes();
    List<List<String>> rows = new ArrayList<>();
    for (NodeFamily family : nodes.families()) {
      NodeSet present = family.nodes().intersect(nodes.present());
      if (!present.isEmpty()) {
        rows.add(
            withTotals(
                element("b", family.label()) + element("small", family.varies()),
                present,
                hosts(present)));
      }
    }
    if (!rows.isEmpty()) {
      rows.add(withTotals(element("b", "All nodes"), nodes.all(), ""));
      page.table(
          "Node families",
          List.of("Family", "Nodes", "Cores", "CPUs", "GPUs", "Memory", "Hosts"),
          rows);
    }
  }

  private List<String> withTotals(String first, NodeSet nodes, String... last) {
    NodeTotals sum = totals.apply(nodes);
    Stream<String> counts =
        LongStream.of(sum.nodes(), sum.cores(), sum.cpus(), sum.gpus()).mapToObj(Words::number);
    String memory = sum.memory() == 0 ? "not stated" : Words.memory(sum.memory());
    return Stream.of(Stream.of(first), counts, Stream.of(memory), Stream.of(last))
        .flatMap(cells -> cells)
        .toList();
  }

  private void now(ClusterNow now) {
    List<List<String>> rows = new ArrayList<>();
    now.troubles()
        .forEach(
            (state, nodes) ->
                rows.add(
                    List.of(
                        element("b", state.label()),
                        Markup.escape(state.reason()),
                        Words.number(nodes.size()),
                        hosts(nodes))));
    page.table("Out of service", List.of("State", "Reason", "Nodes", "Hosts"), rows);
    page.add(
        "p",
        now.tally() + ", as of " + StateReport.time(now) + ". " + String.join(" ", now.caveats()));
  }

  private void change(DesignComparison change) {
    page.add("h2", "The change").add("p", change.summary());
    page.list("Jobs at risk", "ul", ComparisonText.risks(change));
    page.list("Changes", "ul", change.changes());
    page.list("New findings", "ul", ComparisonText.lines(change.findings().brought()));
    page.list("Cured findings", "ul", ComparisonText.lines(change.findings().cured()));
    page.list("Steps", "ol", change.steps());
  }

  private void cabling() {
    for (Network network : devices.cabling().networks()) {
      if (network.cables().isEmpty()) {
        continue;
      }
      NetworkFigures figures = NetworkFigures.of(network);
      List<List<String>> rows = new ArrayList<>();
      for (NetworkFigures.Tier tier : figures.tiers().reversed()) {
        rows.add(
            List.of(
                String.valueOf(tier.tier()),
                Words.number(tier.switches()),
                Words.number(tier.cablesDown()),
                Words.number(tier.cablesAcross()),
                tier.oversubscription().stream()
                    .mapToObj(NetworkFigures::ratioLabel)
                    .findFirst()
                    .orElse("")));
      }
      page.table(
          "Cabling of " + network.name(),
          List.of("Tier", "Switches", "Cables below", "Cables across", "Oversubscription"),
          rows);
      page.add(
          "p",
          "The longest path between hosts has "
              + Words.count(figures.longestPath(), "cable")
              + "."
              + figures
                  .worstLeaf()
                  .filter(leaf -> leaf.ratio() > 1)
                  .map(
                      leaf ->
                          " The worst leaf is %s, at %s."
                              .formatted(leaf.device(), NetworkFigures.ratioLabel(leaf.ratio())))
                  .orElse("")
              + figures.freePorts().stream()
                  .mapToObj(free -> " Free ports: " + Words.number(free) + ".")
                  .findFirst()
                  .orElse(""));
      page.figure(
          new DevicePage(DesignView.CABLING, devices.on(network.name()), picture.palette())
              .svgWithoutHeader());
    }
    DevicePage racks = new DevicePage(DesignView.RACKS, devices, picture.palette());
    if (!racks.isBlank()) {
      page.add("h2", "Racks").add("p", racks.figures()).figure(racks.svgWithoutHeader());
    }
  }

  private void findings() {
    List<String> columns = List.of("Severity", "Finding", "Where", "Rule");
    page.table(
        "Findings",
        columns,
        report.findings().stream().map(finding -> row(finding, finding.consequence())).toList());
    page.table(
        "Accepted findings",
        columns,
        report.accepted().stream().map(each -> row(each.finding(), each.reason())).toList());
  }

  private static List<String> row(Finding finding, String detail) {
    String severity = finding.severity().word();
    return List.of(
        "<b class=\"" + severity + "\">" + severity + "</b>",
        Markup.escape(finding.message()) + element("small", detail),
        Markup.escape(Objects.toString(finding.span(), "")),
        Markup.escape(finding.rule()));
  }

  private String hosts(NodeSet nodes) {
    String list = analysis.cluster().nodes().fold(nodes);
    return list.length() <= LONGEST_LIST
        ? element("code", list)
        : "<details><summary>"
            + element("code", Words.brief(list))
            + "</summary>"
            + element("code", list)
            + "</details>";
  }
}
