package dev.slurmloom.design;

import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Small designs for tests, written out in place. */
public final class Designs {
  /** The settings of a sound cluster with a tree, to which a test adds nodes and partitions. */
  public static final String TREE_SETTINGS =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core_Memory
      DefMemPerCPU=1000
      TopologyPlugin=topology/tree
      """;

  private Designs() {}

  /** Takes paths and texts in turn. */
  public static Design of(String... pathsAndTexts) {
    Design design = Design.EMPTY;
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      design = design.with(file(SourceText.ofText(pathsAndTexts[i], pathsAndTexts[i + 1])));
    }
    return design;
  }

  /** A tree over some nodes, all in one default partition. */
  public static Design tree(String nodes, String topologyConf) {
    String lines =
        "NodeName=" + nodes + " CPUs=4 RealMemory=8000\nPartitionName=all Nodes=ALL Default=YES\n";
    return of("slurm.conf", TREE_SETTINGS + lines, "topology.conf", topologyConf);
  }

  /** One of the recorded cases under src/test/resources/cases. */
  public static Design recorded(String name) {
    return inFolder(Path.of("src/test/resources/cases", name));
  }

  public static Design sample(String name) {
    return inFolder(Path.of("samples", name));
  }

  /** Every .conf and .yaml file of a folder, its fabric, and its notes. */
  public static Design inFolder(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      Design design = Design.EMPTY;
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        SourceText source =
            new SourceText(folder.relativize(path).toString(), Bytes.raw(Files.readAllBytes(path)));
        if (source.path().equals(Notes.FILE_NAME)) {
          design = design.withNotes(_ -> NotesFormat.read(source));
        } else if (source.path().matches(".*\\.(conf|yaml)|fabric/.*\\.csv")) {
          design = design.with(file(source));
        }
      }
      return design;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(Design design, String path) {
    return design.file(path).orElseThrow().source().text();
  }

  public static DesignFile file(SourceText source) {
    FileRole role =
        FileRole.inFolder().stream()
            .filter(each -> each.fileName().equals(source.path()))
            .findAny()
            .orElse(FileRole.INCLUDED);
    return new DesignFile(source, role, null);
  }
}
