package dev.slurmloom.report;

import dev.slurmloom.rules.Finding;
import java.util.List;

/** {@code check --format github}: workflow commands that annotate a pull request. */
public final class GithubReport {
  private GithubReport() {}

  public static String of(List<CheckedCluster> clusters) {
    StringBuilder out = new StringBuilder();
    for (CheckedCluster cluster : clusters) {
      cluster.findings().forEach(finding -> out.append(annotation(finding, cluster)));
      cluster
          .snapshot()
          .report()
          .notReadSentence()
          .ifPresent(
              sentence -> out.append("::notice title=Not checked::" + data(sentence) + "\n"));
    }
    return out.toString();
  }

  private static String annotation(Finding finding, CheckedCluster cluster) {
    String command =
        switch (finding.severity()) {
          case FATAL, ERROR -> "error";
          case WARNING -> "warning";
          case INFO -> "notice";
        };
    String place =
        cluster
            .anchor(finding)
            .map(
                span ->
                    "file="
                        + property(cluster.location(span))
                        + ",line="
                        + span.line()
                        + ",col="
                        + span.column()
                        + ",")
            .orElse("");
    String title = property(finding.rule() + " (" + finding.severity().word() + ")");
    return "::"
        + command
        + " "
        + place
        + "title="
        + title
        + "::"
        + data(finding.message() + "\n" + finding.consequence())
        + "\n";
  }

  private static String data(String text) {
    return Terminal.plain(
        text.strip().replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
