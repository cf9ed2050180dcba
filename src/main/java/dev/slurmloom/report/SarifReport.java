package dev.slurmloom.report;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.workspace.Product;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;

/** {@code check --format sarif}: SARIF 2.1.0, which code-scanning services read. */
public final class SarifReport {
  record Log(String version, List<Run> runs) {}

  record Run(Tool tool, String columnKind, List<Result> results) {}

  record Tool(Driver driver) {}

  record Driver(String name, String version, List<Descriptor> rules) {}

  record Descriptor(
      String id,
      Text shortDescription,
      Text fullDescription,
      Text help,
      DefaultLevel defaultConfiguration) {}

  record DefaultLevel(String level) {}

  record Text(String text) {}

  record Result(
      String ruleId,
      String level,
      Text message,
      List<Location> locations,
      Map<String, String> properties) {}

  record Location(PhysicalLocation physicalLocation) {}

  record PhysicalLocation(Artifact artifactLocation, Area region) {}

  record Artifact(String uri) {}

  record Area(int startLine, int startColumn) {}

  private SarifReport() {}

  public static String of(List<CheckedCluster> clusters) {
    List<Result> results =
        clusters.stream()
            .flatMap(
                cluster -> cluster.findings().stream().map(finding -> result(finding, cluster)))
            .toList();
    List<Descriptor> rules =
        results.stream()
            .map(Result::ruleId)
            .distinct()
            .flatMap(id -> Rules.byId(id).stream())
            .map(Rule::description)
            .map(
                rule ->
                    new Descriptor(
                        rule.id(),
                        new Text(rule.summary()),
                        new Text(rule.summary() + "."),
                        new Text(rule.explanation()),
                        new DefaultLevel(level(rule.severity()))))
            .toList();
    return Json.write(
        new Log(
            "2.1.0",
            List.of(
                new Run(
                    new Tool(new Driver("slurmloom", Product.version(), rules)),
                    "utf16CodeUnits",
                    results))));
  }

  private static Result result(Finding finding, CheckedCluster cluster) {
    List<Location> locations =
        cluster
            .anchor(finding)
            .map(
                span ->
                    new Location(
                        new PhysicalLocation(
                            new Artifact(uri(cluster.location(span))),
                            new Area(span.line(), span.column()))))
            .stream()
            .toList();
    // Unescaped, a host list followed by a remark in brackets would be read as a link.
    String text = (finding.message() + ". " + finding.consequence()).strip().replace("](", "\\](");
    // A single brace would be read as a placeholder.
    text = text.replace("{", "{{").replace("}", "}}");
    return new Result(
        finding.rule(),
        level(finding.severity()),
        new Text(text),
        locations,
        Map.of("severity", finding.severity().word()));
  }

  private static String uri(String path) {
    try {
      return new URI(
              path.startsWith("/") ? "file" : null,
              null,
              path.contains(":") && !path.startsWith("/") ? "./" + path : path,
              null)
          .toASCIIString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException("This constructor quotes any path", e);
    }
  }

  private static String level(Severity severity) {
    return switch (severity) {
      case FATAL, ERROR -> "error";
      case WARNING -> "warning";
      case INFO -> "note";
    };
  }
}
