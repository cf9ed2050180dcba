package dev.slurmloom.report;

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
import dev.slurmloom.diagram.paint.Palette;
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

/**
 * One page that needs no other file and runs no script: the picture, totals, findings and any
 * change.
 */
final class HtmlReport {
  /** Longer host lists are folded away, so that the tables stay readable. */
  private static final int LONGEST_LIST = 80;

  private final DiagramPage picture;
  private final DeviceScene devices;
  private final Analysis analysis;
  private final Report report;
  private final StringBuilder html = new StringBuilder();

  private final Function<NodeSet, NodeTotals> totals;
  private final @Nullable DesignComparison change;

  HtmlReport(DiagramPage picture, @Nullable DesignComparison change) {
    this.picture = picture;
    devices = picture.devices();
    this.change = change;
    totals = NodeTotals.in(picture.content().nodes());
    analysis = picture.content().analysis();
    report = picture.content().report();
  }

  String document(Palette palette) {
    html.append(
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
        """);
    html.append(element("title", picture.title() + " · slurmloom report"));
    html.append("\n<style>\n").append(style(palette)).append("</style>\n</head>\n<body>\n");
    html.append(element("h1", picture.title()))
        .append(element("p", picture.figures() + " · " + report.tally(" · ")));
    report.notReadSentence().ifPresent(sentence -> html.append(element("p", sentence)));
    Optional.ofNullable(change).ifPresent(this::change);
    html.append("\n<figure>").append(picture.svgWithoutHeader()).append("</figure>\n");
    analysis.now().ifPresent(this::now);
    islands();
    partitions();
    families();
    cabling();
    findings();
    html.append(
        element(
            "footer",
            "Checked by slurmloom as Slurm "
                + analysis.cluster().release().label()
                + " would read the files. It cannot see the hosts: their users, paths and installed"
                + " plugins."));
    return html.append("\n</body>\n</html>\n").toString();
  }

  private static String style(Palette palette) {
    return """
    body { margin: 2rem auto; padding: 0 1.5rem; max-width: 80rem; font: 15px/1.45 system-ui, sans-serif; background: %s; color: %s }
    h1 { margin-bottom: 0 } h2 { margin: 2rem 0 .5rem; font-size: 1.15rem }
    p, th, small, footer { color: %s } footer { margin-top: 2rem; font-size: .85rem }
    h3 { margin: 1rem 0 0; font-size: .95rem }
    figure { margin: 1rem 0 } svg { display: block; max-width: 100%%; height: auto }
    table { border-collapse: collapse; width: 100%% }
    th, td { padding: .4rem 1rem .4rem 0; border-bottom: 1px solid %s; text-align: left; vertical-align: top }
    th { font-size: .85rem; white-space: nowrap } small { display: block; font-size: .9rem }
    code { overflow-wrap: anywhere } summary { cursor: pointer }
    .fatal, .error { color: %s } .warning { color: %s } .info { color: %s }
    """
        .formatted(
            Palette.hex(palette.background()),
            Palette.hex(palette.text()),
            Palette.hex(palette.muted()),
            Palette.hex(palette.border()),
            Palette.hex(palette.danger()),
            Palette.hex(palette.ink(palette.warning())),
            Palette.hex(palette.accent()));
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
    table("Islands", List.of("Island", "Fabric", "Nodes", "Largest job", "Hosts"), rows);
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
    table(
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
      table(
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
    table("Out of service", List.of("State", "Reason", "Nodes", "Hosts"), rows);
    html.append(
        element(
            "p",
            now.tally()
                + ", as of "
                + StateReport.time(now)
                + ". "
                + String.join(" ", now.caveats())));
  }

  private void change(DesignComparison change) {
    html.append(element("h2", "The change")).append(element("p", change.summary()));
    list(
        "Jobs at risk",
        "ul",
        change.plan().risks().stream()
            .map(risk -> risk.summary() + " The safe way: " + risk.safeWay())
            .toList());
    list("Changes", "ul", change.changes());
    list(
        "New findings",
        "ul",
        change.findings().brought().stream().map(ComparisonText::line).toList());
    list(
        "Cured findings",
        "ul",
        change.findings().cured().stream().map(ComparisonText::line).toList());
    list("Steps", "ol", change.steps());
  }

  private void list(String title, String tag, List<String> items) {
    if (!items.isEmpty()) {
      html.append(element("h3", title)).append('<').append(tag).append('>');
      items.forEach(item -> html.append(element("li", item)));
      html.append("</").append(tag).append(">\n");
    }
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
      table(
          "Cabling of " + network.name(),
          List.of("Tier", "Switches", "Cables below", "Cables across", "Oversubscription"),
          rows);
      html.append(
          element(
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
                                  .formatted(
                                      leaf.device(), NetworkFigures.ratioLabel(leaf.ratio())))
                      .orElse("")
                  + figures.freePorts().stream()
                      .mapToObj(free -> " Free ports: " + Words.number(free) + ".")
                      .findFirst()
                      .orElse("")));
      figure(new DevicePage(DesignView.CABLING, devices.on(network.name()), picture.palette()));
    }
    DevicePage racks = new DevicePage(DesignView.RACKS, devices, picture.palette());
    if (!racks.isBlank()) {
      html.append(element("h2", "Racks")).append(element("p", racks.figures()));
      figure(racks);
    }
  }

  private void figure(DevicePage page) {
    html.append("\n<figure>").append(page.svgWithoutHeader()).append("</figure>\n");
  }

  private void findings() {
    List<String> columns = List.of("Severity", "Finding", "Where", "Rule");
    table(
        "Findings",
        columns,
        report.findings().stream().map(finding -> row(finding, finding.consequence())).toList());
    table(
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

  /** The cells are markup already. */
  private void table(String title, List<String> columns, List<List<String>> rows) {
    html.append(element("h2", title));
    if (rows.isEmpty()) {
      html.append("<p>None.</p>\n");
      return;
    }
    html.append("\n<table>\n<tr>");
    columns.forEach(column -> html.append(element("th", column)));
    html.append("</tr>\n");
    rows.forEach(
        row ->
            html.append("<tr><td>").append(String.join("</td><td>", row)).append("</td></tr>\n"));
    html.append("</table>\n");
  }

  private static String element(String tag, String text) {
    return "<" + tag + ">" + Markup.escape(text) + "</" + tag + ">";
  }
}
