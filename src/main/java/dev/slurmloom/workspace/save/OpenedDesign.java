package dev.slurmloom.workspace.save;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.PrivateFiles;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A design as it was opened.
 *
 * @param design differs from what the folder holds if something was imported into it
 * @param folder null for a new or imported design, which has no place yet
 * @param remarks what happened on opening that the user should know, in sentences
 */
public record OpenedDesign(Design design, @Nullable DesignFolder folder, List<String> remarks) {
  public static OpenedDesign unsaved(Design design) {
    return new OpenedDesign(design, null, List.of());
  }

  /** The mode that the disk has now for a file, if other users cannot read it. */
  public Optional<Set<PosixFilePermission>> privateMode(DesignFile file) {
    return folder == null && file.outside() == null
        ? Optional.empty()
        : PrivateFiles.of(location(file.path()));
  }

  /** The real path of each file. */
  public Stream<Path> realPaths() {
    return design.files().keySet().stream().map(this::location).map(Disk::real);
  }

  /** Where a file of the design is, for tools that annotate files; its own path if nowhere yet. */
  public Path location(String path) {
    String outside = design.file(path).map(DesignFile::outside).orElse(null);
    if (outside != null) {
      return Path.of(outside);
    }
    return folder == null ? Path.of(path) : folder.path().resolve(path);
  }
}
