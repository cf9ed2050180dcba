package dev.slurmloom.workspace.save;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.text.SourceText;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Save As: a design made ready for another folder. */
public final class DesignCopies {
  private DesignCopies() {}

  /**
   * The design as a folder of its own would hold it: under Slurm's file names, and with its own
   * copy of each file that was a link to elsewhere. A file included by a path that leaves the
   * folder stays where it is.
   */
  public static Design selfContained(Design design) {
    Design copy = new Design(new TreeMap<>(), design.notes());
    for (DesignFile file : design.files().values()) {
      String path = file.deployedPath();
      boolean staysOutside = path.startsWith("/") || path.startsWith("../");
      boolean asItIs = staysOutside || (path.equals(file.path()) && !file.isReadOnly());
      copy =
          copy.with(
              asItIs
                  ? file
                  : new DesignFile(new SourceText(path, file.source().raw()), file.role(), null));
    }
    return copy;
  }

  /** The names in a folder that belong to another design, or that saving there would replace. */
  public static List<String> inTheWay(Design design, Path folder) {

    Stream<String> own =
        selfContained(design).files().values().stream()
            .filter(file -> !file.isReadOnly())
            .map(DesignFile::path);
    return Stream.concat(DesignFolder.usualNames(), own)
        .distinct()
        .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
        .toList();
  }

  /**
   * Writes a design to a folder that holds none.
   *
   * @throws WriteException if it cannot, or if any file is {@link #inTheWay}
   */
  public static DesignFolder saveAs(Design design, Path folder) {
    return saveAs(OpenedDesign.unsaved(design), folder);
  }

  /** Likewise for a design that has a place. The copy of a private file is private too. */
  public static DesignFolder saveAs(OpenedDesign document, Path folder) {
    Design design = document.design();
    List<String> inTheWay = inTheWay(design, folder);
    if (!inTheWay.isEmpty()) {
      throw new WriteException(
          folder
              + " already holds "
              + String.join(", ", inTheWay)
              + ". Choose a new or empty folder.");
    }
    return DesignFolder.empty(folder).save(selfContained(design), privateModes(document));
  }

  private static Map<String, Set<PosixFilePermission>> privateModes(OpenedDesign document) {
    Map<String, Set<PosixFilePermission>> modes = new HashMap<>();
    for (DesignFile file : document.design().files().values()) {
      document.privateMode(file).ifPresent(mode -> modes.put(file.deployedPath(), editable(mode)));
    }
    return modes;
  }

  private static Set<PosixFilePermission> editable(Set<PosixFilePermission> mode) {
    Set<PosixFilePermission> wider = EnumSet.of(OWNER_READ, OWNER_WRITE);
    wider.addAll(mode);
    return wider;
  }
}
