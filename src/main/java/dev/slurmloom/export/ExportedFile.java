package dev.slurmloom.export;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludePaths;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.design.JobScripts;
import dev.slurmloom.design.PlugstackIncludes;
import dev.slurmloom.design.SlurmProgram;
import dev.slurmloom.export.manifest.HostAccess;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Sha256;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One file on its way to the hosts.
 *
 * @param path in the export
 * @param target where Slurm will look for it
 * @param roots the role of the file itself, or of those that name it
 * @param written the path on the line that names it; empty if it has a fixed name
 * @param script how it is used, if it is a prolog or epilog
 */
record ExportedFile(
    DesignFile file,
    String path,
    String target,
    Set<FileRole> roots,
    String written,
    JobScripts.@Nullable Use script) {

  /** The files that Slurm reads, each followed by those that it names. */
  static List<ExportedFile> of(Design design, Release release, String directory) {
    Map<String, ExportedFile> byPath = new LinkedHashMap<>();
    for (FileRole role : FileRole.named().stream().filter(design::has).toList()) {
      String name = role.fileName();
      Stream.concat(
              Stream.of(
                  new ExportedFile(
                      design.file(role).orElseThrow(),
                      name,
                      directory + "/" + name,
                      Set.of(role),
                      "",
                      null)),
              parts(role, design, release, directory))
          .forEach(shipment -> byPath.merge(shipment.path(), shipment, ExportedFile::alsoFor));
    }
    return List.copyOf(byPath.values());
  }

  private static Stream<ExportedFile> parts(
      FileRole root, Design design, Release release, String directory) {
    if (root == FileRole.PLUGSTACK_CONF) {
      return PlugstackIncludes.of(design).stream()
          .flatMap(
              glob ->
                  design.files().values().stream()
                      .filter(file -> glob.matches(file.path()))
                      .map(
                          file -> {
                            String written =
                                glob.hostFolder() + file.path().substring(glob.folder().length());
                            return part(file, written, written, root, directory);
                          }));
    }
    if (!FileRole.withIncludes().contains(root)) {
      return Stream.empty();
    }
    IncludeWalk walk = IncludeWalk.from(root, design, release);
    Stream<ExportedFile> included =
        walk.includes().stream()
            .filter(include -> include.file() != null)
            .map(
                include ->
                    part(
                        requireNonNull(include.file()),
                        include.path().value(),
                        include.candidates().getLast(),
                        root,
                        directory));
    return root == FileRole.SLURM_CONF
        ? Stream.concat(included, scripts(walk, design, directory))
        : included;
  }

  private static Stream<ExportedFile> scripts(
      IncludeWalk slurmConf, Design design, String directory) {
    return JobScripts.namedIn(slurmConf).stream()
        .flatMap(
            script ->
                design.file(script.path()).stream()
                    .map(
                        file ->
                            new ExportedFile(
                                file,
                                file.path(),
                                script.written().startsWith("/")
                                    ? script.written()
                                    : directory + "/" + file.path(),
                                Set.of(),
                                script.written(),
                                script.use())));
  }

  private static ExportedFile part(
      DesignFile file, String written, String absolute, FileRole root, String directory) {
    String target =
        written.startsWith("/") ? absolute : IncludePaths.normalise(directory + "/" + file.path());
    String path = leavesFolder(file) ? Manifest.Item.OUTSIDE + target : file.path();
    return new ExportedFile(file, path, target, Set.of(root), written, null);
  }

  private static boolean leavesFolder(DesignFile file) {
    return file.path().startsWith("/") || file.path().startsWith("../");
  }

  /** One file can be named twice, as a script that is both prolog and epilog is. */
  private ExportedFile alsoFor(ExportedFile other) {
    Set<FileRole> both = new TreeSet<>(roots);
    both.addAll(other.roots);
    JobScripts.Use use = script == null ? other.script : script.and(other.script);
    return new ExportedFile(file, path, target, both, written, use);
  }

  Set<SlurmProgram> readers() {
    Set<SlurmProgram> readers = EnumSet.noneOf(SlurmProgram.class);
    roots.forEach(root -> readers.addAll(root.readers()));
    if (script != null) {
      readers.addAll(script.readers());
    }
    return readers;
  }

  /** Whether it goes wherever the files that include it go. */
  boolean isIncluded() {
    return script == null && !file.role().isNamed();
  }

  /** Where the design's folder has only a link to the file, the place that it leads to. */
  Optional<String> linkedTo() {
    return Optional.ofNullable(file.outside()).filter(_ -> !leavesFolder(file));
  }

  Manifest.Item item(HostAccess access) {
    byte[] bytes = file.source().bytes();
    return new Manifest.Item(
        path,
        linkedTo().orElse(target),
        Sha256.sha256(bytes),
        bytes.length,
        access,
        isIncluded() ? roots.stream().map(FileRole::fileName).toList() : List.of(),
        isIncluded() && written.startsWith("/"));
  }
}
