package dev.slurmloom.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The samples as people really save them give the same report, or a finding on the cause. */
class SavedVariantsTest {
  private static final List<String> SAMPLES =
      List.of("campus", "fat-tree", "mixed-versions", "multi-topology", "nvlink-blocks");
  private static final Pattern KEY = Pattern.compile("(?m)(?<=^| )\\w+(?==)");

  /** A change to the raw text of each file whose name matches. */
  record Variant(String title, String files, UnaryOperator<String> change) {
    @Override
    public String toString() {
      return title;
    }
  }

  @TempDir Path scratch;

  static Stream<Variant> harmless() {
    return Stream.of(
        new Variant("Windows line ends", ".*", raw -> raw.replace("\n", "\r\n")),
        new Variant("no final line end", ".*", String::stripTrailing),
        new Variant("trailing blanks", ".*", raw -> raw.replace("\n", "  \n")),
        new Variant("empty lines", ".*", raw -> "\n" + raw.replace("\n", "\n\n")),
        new Variant(
            "lower-case keys", ".*conf", raw -> keys(raw, key -> key.toLowerCase(Locale.ROOT))),
        new Variant(
            "upper-case keys", ".*conf", raw -> keys(raw, key -> key.toUpperCase(Locale.ROOT))),
        new Variant(
            "blanks round =", ".*conf", raw -> raw.replaceAll("(?m)((?:^| )\\w+)=", "$1 = ")),
        new Variant("tabs", ".*conf", raw -> raw.replace(' ', '\t')),
        new Variant("indents", ".*conf", raw -> raw.replaceAll("(?m)^(?!Include)", "  ")),
        new Variant(
            "quoted values",
            ".*conf",
            raw -> raw.replaceAll("(?m)((?:^| )\\w+)=([^\\s\"]+)", "$1=\"$2\"")),
        new Variant(
            "continuations",
            ".*conf",
            raw -> raw.replaceAll("(?m)^(\\w+=\\S+) (?=\\w)", "$1 \\\\\r\n    ")),
        new Variant(
            "accents in comments",
            ".*(conf|yaml)",
            raw -> raw.replace("\n", Bytes.encode(" # Zürich 東京 😀\n"))),
        new Variant("Latin-1 in comments", ".*conf", raw -> raw.replace("\n", " # Zürich\u0085\n")),
        new Variant("padded with NUL", ".*conf", raw -> raw + "\0\0\0"),
        new Variant("a byte-order mark", ".*(yaml|json)", raw -> SourceText.BYTE_ORDER_MARK + raw));
  }

  @ParameterizedTest
  @MethodSource("harmless")
  void givesTheSameReport(Variant variant) throws IOException {
    for (String sample : SAMPLES) {
      assertThat(report(saved(sample, variant)))
          .as(sample)
          .isEqualTo(report(Path.of("samples", sample)));
    }
  }

  @Test
  void givesTheSameReportInATurkishLocale() throws IOException {
    Variant shouted =
        new Variant(
            "upper-case keys", ".*conf", raw -> keys(raw, key -> key.toUpperCase(Locale.ROOT)));
    Locale usual = Locale.getDefault();
    for (String sample : SAMPLES) {
      Path folder = saved(sample, shouted);
      List<Run> expected =
          List.of(Run.of("check", folder), Run.of("check", folder, "--format", "json"));
      try {
        Locale.setDefault(Locale.of("tr", "TR"));
        assertThat(List.of(Run.of("check", folder), Run.of("check", folder, "--format", "json")))
            .isEqualTo(expected);
      } finally {
        Locale.setDefault(usual);
      }
    }
  }

  static Stream<Arguments> refused() {
    return Stream.of(
        Arguments.of(
            new Variant("a byte-order mark", "slurm.conf", raw -> SourceText.BYTE_ORDER_MARK + raw),
            "byte-order mark"),
        Arguments.of(
            new Variant("UTF-16", "slurm.conf", raw -> Bytes.raw(raw.getBytes(UTF_16))), "UTF-16"),
        Arguments.of(
            new Variant("carriage returns", "slurm.conf", raw -> raw.replace('\n', '\r')),
            "carriage returns"),
        Arguments.of(
            new Variant(
                "a no-break space", "slurm.conf", raw -> raw + Bytes.encode("\u00a0KillWait=3\n")),
            "no-break space"),
        Arguments.of(
            new Variant("Latin-1 in YAML", "topology.yaml", raw -> "# Zürich\n" + raw), "UTF-8"),
        Arguments.of(
            new Variant("UTF-16 in YAML", "topology.yaml", raw -> Bytes.raw(raw.getBytes(UTF_16))),
            "UTF-8"),
        Arguments.of(
            new Variant("tabs in YAML", "topology.yaml", raw -> raw.replace("  ", "\t")), "TAB"));
  }

  @ParameterizedTest
  @MethodSource("refused")
  void namesTheCauseWhereSlurmRefuses(Variant variant, String cause) throws IOException {
    JsonNode findings =
        Run.of("check", saved("multi-topology", variant), "--format", "json")
            .json()
            .get("findings");

    assertThat(
            findings
                .valueStream()
                .filter(finding -> finding.get("severity").asString().equals("fatal")))
        .singleElement()
        .satisfies(finding -> assertThat(finding.get("message").asString()).contains(cause));
  }

  @Test
  void aFileThatReadsAsOneCommentIsAnErrorWhoseFixBringsItsLinesBack() {
    String conf = Designs.TREE_SETTINGS + "NodeName=n1\nInclude more.conf\n";
    Snapshot snapshot =
        Snapshot.of(
            Designs.of(
                "slurm.conf",
                conf,
                "more.conf",
                "# more\rNodeName=n2\r",
                "topology.conf",
                "SwitchName=s Nodes=n1\n"));
    Finding finding = Findings.only(snapshot, "wrong-encoding");

    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
    assertThat(snapshot.report().loads()).isTrue();
    assertThat(
            Designs.text(snapshot.apply(finding.fixes().getFirst().edit()).design(), "more.conf"))
        .isEqualTo("# more\nNodeName=n2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gres.conf", "cgroup.conf", "acct_gather.conf"})
  void slurmsOtherFilesNeedLineFeedsToo(String name) {
    String conf = Designs.TREE_SETTINGS + "NodeName=n1\n";
    Snapshot snapshot =
        Snapshot.of(
            Designs.of(
                "slurm.conf",
                conf,
                "topology.conf",
                "SwitchName=s Nodes=n1\n",
                name,
                "# a\r# b\r"));
    Finding finding = Findings.only(snapshot, "wrong-encoding");

    assertThat(finding.message()).startsWith(name + " ends its lines with carriage returns");
    assertThat(Designs.text(snapshot.apply(finding.fixes().getFirst().edit()).design(), name))
        .isEqualTo("# a\n# b\n");
  }

  private static String keys(String raw, UnaryOperator<String> change) {
    return KEY.matcher(raw).replaceAll(key -> change.apply(key.group()));
  }

  private Path saved(String sample, Variant variant) throws IOException {
    Path folder =
        Files.createDirectories(scratch.resolve("My Documents").resolve(sample + " (copy 2)"));
    try (Stream<Path> files = Files.list(Path.of("samples", sample))) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        String raw = Bytes.raw(Files.readAllBytes(file));
        Files.write(
            folder.resolve(name),
            Bytes.of(name.matches(variant.files) ? variant.change.apply(raw) : raw));
      }
    }
    return folder;
  }

  /** The figures, and the findings without their places and wording. */
  private static List<String> report(Path folder) {
    JsonNode json = Run.of("check", folder, "--format", "json").json();
    return Stream.concat(
            Stream.of(json.get("clusters").toPrettyString()),
            json.get("findings")
                .valueStream()
                .map(
                    finding ->
                        finding.get("severity")
                            + " "
                            + finding.get("rule")
                            + " "
                            + finding.path("nodes")))
        .toList();
  }
}
