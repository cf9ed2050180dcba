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

  record Run(Tool tool, String columnKind, List<Result> results, List<Invocation> invocations) {}

  record Invocation(boolean executionSuccessful, List<Notification> toolExecutionNotifications) {}

  record Notification(String level, Text message) {}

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
    List<Notification> notRead =
        clusters.stream()
            .flatMap(cluster -> cluster.snapshot().report().notReadSentence().stream())
            .map(sentence -> new Notification("note", message(sentence)))
            .toList();
    return Json.write(
        new Log(
            "2.1.0",
            List.of(
                new Run(
                    new Tool(new Driver("slurmloom", Product.version(), rules)),
                    "utf16CodeUnits",
                    results,
                    List.of(new Invocation(true, notRead))))));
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
    return new Result(
        finding.rule(),
        level(finding.severity()),
        message(finding.message() + ". " + finding.consequence()),
        locations,
        Map.of("severity", finding.severity().word()));
  }

  /**
   * Unescaped, a host list before a bracket would be read as a link, and a brace as a placeholder.
   */
  private static Text message(String text) {
    return new Text(text.strip().replace("](", "\\](").replace("{", "{{").replace("}", "}}"));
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
