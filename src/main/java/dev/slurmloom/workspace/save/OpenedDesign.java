package dev.slurmloom.workspace.save;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import java.nio.file.Path;
import java.util.List;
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

  /** Where a file of the design is, for tools that annotate files; its own path if nowhere yet. */
  public Path location(String path) {
    String outside = design.file(path).map(DesignFile::outside).orElse(null);
    if (outside != null) {
      return Path.of(outside);
    }
    return folder == null ? Path.of(path) : folder.path().resolve(path);
  }
}
