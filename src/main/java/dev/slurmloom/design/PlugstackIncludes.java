package dev.slurmloom.design;

import java.util.List;
import java.util.regex.Pattern;

/** The files that plugstack.conf includes. Unlike Slurm's other files, it takes a glob. */
public final class PlugstackIncludes {
  /**
   * One include line.
   *
   * @param folder relative to the design's folder; empty, or with a final slash
   * @param hostFolder the same place as the line spells it
   */
  public record Glob(String folder, String hostFolder, Pattern names) {
    public boolean matches(String path) {
      return path.startsWith(folder) && names.matcher(path.substring(folder.length())).matches();
    }
  }

  private static final Pattern LINE = Pattern.compile("(?m)^[ \\t]*include[ \\t]+([^\\s#]+)");

  private PlugstackIncludes() {}

  /** Those that stay inside the configuration folder. */
  public static List<Glob> of(Design design) {
    return design.file(FileRole.PLUGSTACK_CONF).stream()
        .flatMap(file -> LINE.matcher(file.source().raw()).results())
        .map(line -> line.group(1))
        .flatMap(
            written ->
                IncludePaths.insideFolder(written).stream()
                    .map(path -> new Glob(folderOf(path), folderOf(written), names(path))))
        .toList();
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private static Pattern names(String path) {
    String quoted = Pattern.quote(path.substring(path.lastIndexOf('/') + 1));
    return Pattern.compile(
        "(?!\\.)" + quoted.replace("*", "\\E[^/]*\\Q").replace("?", "\\E[^/]\\Q"));
  }
}
