package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.check.Acceptances;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.ExportPreview;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.FileChange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plants secrets, whose every part holds the letters zq, and looks for those in all output. */
class SecretsInOutputTest {
  private static final List<String> PLAIN =
      List.of(
          "ClusterName=demo",
          "SlurmctldHost=head",
          "SelectType=select/cons_tres",
          "ReturnToService=1",
          "ReturnToService=1",
          "NodeName=n[1-4] CPUs=8 RealMemory=64000",
          "PartitionName=main Nodes=ALL Default=YES DefMemPerCPU=4000");

  private static final List<String> PLACES =
      List.of(
          "JobCompPass=§",
          "JobCompPass=§\nJobCompPass=§",
          "JobCompPass=zqsame\nJobCompPass=zqsame",
          "accountingstoragepass = \"§\"",
          "AccountingStoragePass+=§",
          "StoragePass=§",
          "DefaultStoragePass=§",
          "ProfileInfluxDBPass=§",
          "EnergyIPMIPassword='§ §'",
          "JobCompPsas=§",
          "AccountingStoragePassword=§",
          "#JobCompPass=§",
          "MaxJobCount=010 # StoragePass=§",
          "JobCompPass=\\\n  §",
          "JobCompPass=§\\\n§",
          "JobCompPass=\\ # the database\n§",
          "JobComp\\\nPass=§",
          "JobCompPass=\nzqwrapped",
          "JobCompPass §",
          "JobCompPass: §",
          "JobCompPass=§ §",
          "JobCompPass=§ zqkey=§",
          "JobCompPass=§, §",
          "JobCompPass=\"§#§\"",
          "JobCompPass=§\u00a0§",
          "JobCompPass={{ §",
          "JobCompUser=slurm JobCompPass=§",
          "JobCompUser= JobCompPass=§",
          "MaxJobCount= JobCompPass=§",
          "NodeName=x1 CPUs=1 Features= StoragePass=§",
          "Include other.conf JobCompPass=§",
          "JobCompLoc=http://es:9200\nJobCompLoc=https://elastic:§@es:9200/slurm",
          "JobCompLoc=https://elastic:§@es:9200/slurm stray",
          "JobCompLoc https://elastic:§@es:9200/slurm",
          "JobCompHost=http://db:8086/write?u=slurm&p=§",
          "JobCompParams=flush_timeout=2, sasl.password=§",
          "JobCompParams=a\nJobCompParams=sasl.password=§,b",
          "AccountingStorageParameters=token=§",
          "SlurmctldParameters=enable_configless,api_token=§",
          "SelectTypeParameters=CR_Core,password=§");

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, PLACES.size() * 2);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noCommandShowsAPlantedSecret(int seed) throws IOException {
    Random random = new Random(seed);
    String place = PLACES.get(seed % PLACES.size());
    Path old = design("old", random.nextBoolean() ? place : "", random);
    Path now = design("new", place, random);
    Path export = folder.resolve("export");
    Path listing = Files.writeString(folder.resolve("listing.txt"), planted(place, random) + "\n");

    List<String> said = new ArrayList<>();
    for (String format : List.of("text", "json", "sarif", "github")) {
      said.add(run("check", now, "--format", format));
    }
    said.add(run("diff", old, now));
    said.add(run("diff", now, old));
    said.add(run("fix", now));
    said.add(run("check", listing));
    said.add(run("check", old, listing));
    said.add(run("try", now, "--", "-N1"));
    said.add(Run.of("upgrade", now, "--slurm", "24.11", "--to", "26.05").toString());
    said.add(run("export", old, "--out", export, "--force"));
    said.add(run("export", now, "--out", export, "--force"));
    said.add(run("render", now, "--out", folder.resolve("report.html")));
    said.add(run("render", now, "--out", folder.resolve("picture.svg")));
    Snapshot snapshot = Snapshot.of(DesignOpener.open(List.of(now)).design());
    for (Finding finding : snapshot.report().findings()) {
      said.add(run("fix", now, "--rule", finding.rule()));
      if (finding.severity() != Severity.FATAL) {
        Notes notes = snapshot.apply(Acceptances.accept(finding, "meant")).design().notes();
        said.add(NotesFormat.write(notes).text());
      }
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.toString().endsWith(".conf") && !file.equals(listing)) {
          said.add(Files.readString(file).replaceAll("base64,[\\w+/=]++", ""));
        }
      }
    }

    assertThat(said).noneMatch(text -> text.contains("Try 'slurmloom"));
    assertThat(said.stream().flatMap(String::lines))
        .as(place)
        .filteredOn(line -> line.toLowerCase(Locale.ROOT).contains("zq"))
        .isEmpty();
  }

  @Test
  void theKeyIsStillNamed() throws IOException {
    Path old = design("old", "JobCompPass=zq0\nJobCompLoc=https://u:§@one/x", new Random(1));
    Path now =
        design("new", "JobCompPass=§\nStoragePass=§\nJobCompLoc=https://u:§@two/x", new Random(2));

    assertThat(run("diff", old, now))
        .contains(
            "JobCompPass changes (a secret is not shown)",
            "JobCompLoc https://***@one/x → https://***@two/x");
    assertThat(run("check", now)).contains("Slurm has no key StoragePass", "| StoragePass=***\n");
  }

  @Test
  void aPasswordThatIsAnOrdinaryWordLeavesNoGapThatGivesItAway() throws IOException {
    Path now = design("new", "JobCompPass=slurm\nJobCompPass=slurm", new Random(1));

    assertThat(run("check", now))
        .contains("JobCompPass is set 2 times; only \"***\" at slurm.conf:", "Slurm uses the last");
  }

  @Test
  void aFileSavedAsUtf16ShowsNoneEither() throws IOException {
    Files.writeString(
        folder.resolve("slurm.conf"),
        "JobCompPass=zqzqzq\r\n" + String.join("\r\n", PLAIN),
        StandardCharsets.UTF_16);

    assertThat(run("check", folder) + run("fix", folder, "--rule", "wrong-encoding"))
        .contains("UTF-16")
        .doesNotContainPattern("z.{0,6}q");
  }

  @Test
  void ofACarriedFileOnlyTheFactOfAChangeIsShown() throws IOException {
    Path old = design("old", "", new Random(1));
    Path now = design("new", "", new Random(1));
    for (Path design : List.of(old, now)) {
      String secret = "zq" + design.getFileName();
      Files.writeString(design.resolve("job_submit.lua"), "login(db, '" + secret + "')\n");
      Files.writeString(design.resolve("acct_gather.conf"), "Include influx.conf\n");
      Files.writeString(design.resolve("influx.conf"), "# " + secret + "\n");
    }
    Path export = folder.resolve("export");
    run("export", old, "--out", export, "--force");
    Design before = DesignOpener.open(List.of(old)).design();
    Design after = DesignOpener.open(List.of(now)).design();
    ClusterSet clusters = ClusterSet.of(Snapshot.of(after));
    ExportFolder out = new ExportFolder(export);
    List<FileChange> exported =
        ExportPreview.of(clusters, out.plan(clusters.bundle(Optional.empty())), out).changes();

    assertThat(run("diff", old, now))
        .contains("job_submit.lua changes", "influx.conf changes")
        .doesNotContain("zq", "acct_gather");
    for (List<FileChange> changes : List.of(FileChange.between(before, after), exported)) {
      assertThat(Bytes.raw(FileChange.patch(changes)))
          .contains("job_submit.lua changed", "influx.conf changed")
          .doesNotContain("zq");
      assertThat(changes).flatMap(FileChange::unified).isEmpty();
    }
  }

  private Path design(String name, String place, Random random) throws IOException {
    List<String> lines = new ArrayList<>(PLAIN);
    Path design = Files.createDirectory(folder.resolve(name));
    String secret = planted(place, random);
    if (random.nextInt(4) == 0) {
      Files.writeString(design.resolve("site.conf"), secret + "\n");
      secret = "Include site.conf";
    }
    lines.add(random.nextInt(lines.size() + 1), secret);
    String text = String.join("\n", lines) + "\n";
    Files.writeString(
        design.resolve("slurm.conf"), random.nextInt(4) == 0 ? text.replace("\n", "\r\n") : text);
    return design;
  }

  private static String planted(String place, Random random) {
    List<String> shapes =
        List.of(
            "zq", "zqword", "Zq7-x_zq", "zq!$%zq", "zq/zq+zq==", "zq@zq", "zqé", "zq9".repeat(40));
    String text = place;
    while (text.contains("§")) {
      String secret = shapes.get(random.nextInt(shapes.size()));
      text = text.replaceFirst("§", Matcher.quoteReplacement(secret));
    }
    return text;
  }

  private static String run(Object... words) {
    List<Object> all = new ArrayList<>(List.of(words));
    all.addAll(1, List.of("--slurm", "24.11"));
    Run run = Run.of(all.toArray());
    return run.out() + run.err();
  }
}
