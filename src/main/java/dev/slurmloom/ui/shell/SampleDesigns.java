package dev.slurmloom.ui.shell;

import dev.slurmloom.disk.Disk;
import dev.slurmloom.workspace.Product;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The designs that come with the program. */
final class SampleDesigns {
  record Sample(Path folder, String summary) {}

  private static final Pattern LISTED = Pattern.compile("(?m)^\\| `([\\w-]+)` \\| (.*) \\|$");

  private SampleDesigns() {}

  /** In the order of the table in the folder's README. */
  static List<Sample> all() {
    Path folder = Product.samples();
    Path list = folder.resolve("README.md");
    if (!Files.isRegularFile(list)) {
      return List.of();
    }
    return LISTED
        .matcher(Disk.read(list, list.toString()).text())
        .results()
        .map(row -> new Sample(folder.resolve(row.group(1)), row.group(2)))
        .toList();
  }
}
