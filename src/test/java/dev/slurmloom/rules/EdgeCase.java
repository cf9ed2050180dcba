package dev.slurmloom.rules;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.release.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A small design at the edge of what Slurm accepts, with the problems that it has on one release.
 * Ordinary tests check the problems; the conformance suite puts the design to a real controller.
 *
 * <p>Cases are in src/test/resources/edges. Each starts with {@code == title}, then lines of {@code
 * ? releases: problems}, optionally {@code = sizes} for the jobs that the first partition runs,
 * then lines of slurm.conf. Unless those define nodes or partitions there are n[1-8], all in one
 * partition. {@code -- tree}, {@code -- block} or {@code -- ring} starts a topology.conf and sets
 * its plugin, {@code -- off} starts one without, and {@code -- yaml} a topology.yaml. Any other
 * file starts with its name, as in {@code -- gres.conf}.
 */
public record EdgeCase(
    String title, Design design, Release release, List<String> problems, String jobSizes) {
  private static final List<String> USUAL_LINES =
      List.of(
          "ClusterName=demo",
          "SlurmctldHost=head",
          "SelectType=select/cons_tres",
          "DefMemPerCPU=1000",
          "NodeName=n[1-8]",
          "PartitionName=all Nodes=ALL Default=YES");

  public static List<EdgeCase> all() throws IOException {
    List<EdgeCase> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/edges"))) {
      for (Path file : files.sorted().toList()) {
        cases.addAll(in(Files.readString(file)));
      }
    }
    return cases;
  }

  public static List<EdgeCase> in(String text) {
    return Arrays.stream(text.split("(?m)^== ")).skip(1).flatMap(EdgeCase::parse).toList();
  }

  private static Stream<EdgeCase> parse(String text) {
    String[] sections = text.split("(?m)^-- ", -1);
    List<String> lines = sections[0].lines().filter(line -> !line.isBlank()).toList();
    List<String> conf =
        new ArrayList<>(lines.stream().skip(1).filter(line -> !line.matches("[?=].*")).toList());
    List<String> files = new ArrayList<>();
    for (int i = 1; i < sections.length; i++) {
      String[] kindAndText = sections[i].split("\n", 2);
      if (kindAndText[0].contains(".")) {
        files.addAll(List.of(kindAndText));
        continue;
      }
      files.addAll(
          List.of(
              kindAndText[0].equals("yaml") ? "topology.yaml" : "topology.conf", kindAndText[1]));
      if (!Set.of("yaml", "off").contains(kindAndText[0])) {
        conf.add("TopologyPlugin=topology/" + kindAndText[0]);
      }
    }
    files.addAll(0, List.of("slurm.conf", slurmConf(conf)));
    Design design = withNotesRead(Designs.of(files.toArray(String[]::new)));
    String sizes =
        lines.stream()
            .filter(line -> line.startsWith("= "))
            .map(line -> line.substring(2))
            .findFirst()
            .orElse("");
    return lines.stream()
        .filter(line -> line.startsWith("?"))
        .flatMap(line -> expecting(lines.getFirst(), design, line, sizes));
  }

  private static Design withNotesRead(Design design) {
    return design
        .file(Notes.FILE_NAME)
        .map(file -> design.without(file.path()).withNotes(_ -> NotesFormat.read(file.source())))
        .orElse(design);
  }

  private static String slurmConf(List<String> given) {
    Stream<String> usual =
        USUAL_LINES.stream()
            .filter(
                line ->
                    given.stream()
                        .noneMatch(
                            own -> own.startsWith(line.substring(0, line.indexOf('=') + 1))));
    return Stream.concat(usual, given.stream())
        .collect(Collectors.joining("\n", "NodeName=DEFAULT CPUs=4 RealMemory=8000\n", "\n"));
  }

  private static Stream<EdgeCase> expecting(
      String title, Design design, String line, String sizes) {
    String[] releasesAndProblems = line.substring(2).split(":", 2);
    List<String> problems =
        Arrays.stream(releasesAndProblems[1].split(","))
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList();
    return Arrays.stream(releasesAndProblems[0].split(" "))
        .map(
            release ->
                new EdgeCase(title, design, Release.parse(release).orElseThrow(), problems, sizes));
  }

  @Override
  public String toString() {
    return title + " on " + release;
  }
}
