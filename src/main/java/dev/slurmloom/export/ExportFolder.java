package dev.slurmloom.export;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.PrivateFiles;
import dev.slurmloom.disk.UnfinishedWrite;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.export.manifest.HashList;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.export.manifest.ManifestFormat;
import dev.slurmloom.export.rollout.RolloutFiles;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.Sha256;
import dev.slurmloom.text.SourceText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder that an export goes to: new, empty or an earlier export. Whatever else it holds is
 * someone else's, and is neither replaced nor removed.
 */
public final class ExportFolder {
  /**
   * What writing a bundle would do.
   *
   * @param before the raw bytes, by path, of the files that it would replace or remove
   * @param kept files of the earlier manifest that stay, because they are not as they were written
   * @param edited the files that it would replace and that may have been changed by hand, each with
   *     the name of the copy that it would keep
   */
  public record Plan(
      Bundle bundle,
      SortedMap<String, String> before,
      List<String> kept,
      SortedMap<String, String> edited) {
    /** The paths of Slurm's files that it would add, change or remove. */
    public List<String> changedFiles() {
      return Stream.concat(before.keySet().stream(), bundle.contents().keySet().stream())
          .distinct()
          .sorted()
          .filter(
              path -> !Bundle.isGenerated(path) && !Objects.equals(before.get(path), after(path)))
          .toList();
    }

    /** The raw bytes that it would leave at a path of the export. */
    public @Nullable String after(String path) {
      SourceText file = bundle.contents().get(path);
      return file == null ? null : file.raw();
    }

    public List<String> remarks() {
      Stream<String> stay =
          kept.stream()
              .map(
                  path ->
                      path
                          + " is no longer part of the export, but stays: it may have been edited"
                          + " there.");
      Stream<String> replaced =
          edited.entrySet().stream()
              .map(
                  file ->
                      file.getKey()
                          + (file.getKey().contains(RolloutFiles.FOLDER)
                              ? " may have been"
                              : " was")
                          + " edited in the export. That copy is kept as "
                          + file.getValue()
                          + ", and is not rolled out.");
      return Stream.concat(stay, replaced).toList();
    }
  }

  private final Path folder;

  public ExportFolder(Path folder) {
    this.folder = Disk.real(folder);
  }

  public Path locate(String path) {
    return folder.resolve(path);
  }

  public boolean holdsExport() {
    return Files.isRegularFile(folder.resolve(Manifest.FILE_NAME));
  }

  /**
   * The manifest of each cluster, by the folder that holds it: the empty name, or a member's.
   *
   * @throws InputException if this is no export that can be read
   */
  public SequencedMap<String, Manifest> manifests() {
    if (UnfinishedWrite.in(folder).equals(Optional.of(UnfinishedWrite.HALF))) {
      throw new InputException(
          "Writing to "
              + folder
              + " was cut off, so its files may be part old and part new. Export there again.");
    }
    Manifest top = manifest("");
    SequencedMap<String, Manifest> manifests = new LinkedHashMap<>();
    (top.members().isEmpty() ? List.of("") : top.members())
        .forEach(member -> manifests.put(member, member.isEmpty() ? top : manifest(member + "/")));
    return manifests;
  }

  /** The manifest of a member's earlier export, or of a lone cluster's under the empty name. */
  public Optional<Manifest> earlierManifest(String member) {
    String prefix = member.isEmpty() ? "" : member + "/";
    return file(prefix + Manifest.FILE_NAME).map(_ -> manifest(prefix));
  }

  /** A regular file that is truly at this path in the folder, not reached by a link or by dots. */
  public Optional<SourceText> file(String path) {
    if (path.indexOf('\0') >= 0 || FileRole.isSecret(path)) {
      return Optional.empty();
    }
    Path file = folder.resolve(path);
    boolean plain =
        file.startsWith(folder)
            && folder
                .relativize(file)
                .toString()
                .replace(folder.getFileSystem().getSeparator(), "/")
                .equals(path);
    return plain && Disk.real(file).equals(file) && Files.isRegularFile(file)
        ? Optional.of(Disk.read(file, path))
        : Optional.empty();
  }

  /** Throws {@link WriteException} or {@link InputException} if the folder will not do. */
  public Plan plan(Bundle bundle) {
    Map<String, Predicate<SourceText>> listed = new TreeMap<>();
    if (holdsExport()) {
      list("", listed).members().stream()
          .filter(member -> file(member + "/" + Manifest.FILE_NAME).isPresent())
          .forEach(member -> list(member + "/", listed));
    } else if (!isNewOrEmpty()) {
      throw new WriteException(
          folder
              + " is not empty and holds no earlier export, so nothing is written. Choose a new or"
              + " empty folder.");
    }
    SortedMap<String, String> before = new TreeMap<>();
    for (String path : bundle.contents().keySet()) {
      Path target = folder.resolve(path);
      Optional<SourceText> held = listed.containsKey(path) ? file(path) : Optional.empty();
      held.ifPresent(source -> before.put(path, source.raw()));
      if (held.isEmpty()
          && (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
              || !Disk.real(target).equals(target))) {
        throw new WriteException(
            target
                + " is in the way, and the earlier export did not write it, so nothing is"
                + " written.");
      }
    }
    SortedMap<String, String> edited = new TreeMap<>();
    before.forEach(
        (path, raw) -> {
          if (!raw.equals(requireNonNull(bundle.contents().get(path)).raw())
              && !requireNonNull(listed.get(path)).test(new SourceText(path, raw))) {
            edited.put(path, freeName(path + ".edited"));
          }
        });
    List<String> kept = new ArrayList<>();
    listed.keySet().removeAll(bundle.contents().keySet());
    listed.forEach(
        (path, asWritten) ->
            file(path)
                .ifPresent(
                    source -> {
                      if (asWritten.test(source)) {
                        before.put(path, source.raw());
                      } else {
                        kept.add(path);
                      }
                    }));
    return new Plan(bundle, before, List.copyOf(kept), edited);
  }

  /** Finishes an export that was cut off, and says so. To be called before planning the next. */
  public List<String> completeEarlierWrite() {
    return WriteTransaction.recover(folder);
  }

  /** Does all of a plan or none of it. A file that has changed since the plan stops it. */
  public void write(Plan plan) {
    write(plan, new WriteTransaction(folder));
  }

  void write(Plan plan, WriteTransaction transaction) {
    Bundle bundle = plan.bundle();
    plan.before().forEach((path, raw) -> transaction.expect(path, Bytes.of(raw)));
    plan.edited()
        .forEach(
            (path, copy) -> {
              byte[] bytes = Bytes.of(requireNonNull(plan.before().get(path)));
              transaction.expect(copy, null);
              PrivateFiles.of(folder.resolve(path))
                  .or(() -> Optional.ofNullable(bundle.privateModes().get(path)))
                  .ifPresentOrElse(
                      mode -> transaction.write(copy, bytes, mode),
                      () -> transaction.write(copy, bytes));
            });
    plan.before().keySet().stream()
        .filter(path -> !bundle.contents().containsKey(path))
        .forEach(transaction::remove);
    for (SourceText file : bundle.contents().values()) {
      String before = plan.before().get(file.path());
      Set<PosixFilePermission> mode = bundle.privateModes().get(file.path());
      if (before == null) {
        transaction.expect(file.path(), null);
      }
      if (mode != null
          && !PrivateFiles.of(folder.resolve(file.path())).map(mode::containsAll).orElse(false)) {
        transaction.write(file.path(), file.bytes(), mode);
      } else if (!file.raw().equals(before)) {
        transaction.write(file.path(), file.bytes());
      }
    }
    transaction.commit();
  }

  private String freeName(String wanted) {
    String name = wanted;
    for (int n = 2; Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS); n++) {
      name = wanted + "-" + n;
    }
    return name;
  }

  /**
   * Notes each file of an earlier export, with a test of whether it may be removed. A manifest's
   * word is not enough for that: SHA256SUMS and the bytes themselves must agree with it.
   */
  private Manifest list(String prefix, Map<String, Predicate<SourceText>> listed) {
    Manifest manifest = manifest(prefix);
    Set<HashList.Sum> sums =
        file(prefix + HashList.FILE_NAME).stream()
            .flatMap(source -> source.text().lines())
            .flatMap(line -> HashList.parse(line).stream())
            .collect(Collectors.toSet());
    for (Manifest.Item item : manifest.files()) {
      listed.put(
          prefix + item.path(),
          source ->
              sums.contains(new HashList.Sum(item.sha256(), item.path()))
                  && Sha256.sha256(source.bytes()).equals(item.sha256()));
    }
    listed.put(prefix + Manifest.FILE_NAME, _ -> true);
    listed.put(prefix + HashList.FILE_NAME, _ -> true);
    manifest
        .deploy()
        .forEach(
            (path, hash) -> {
              if (path.startsWith(RolloutFiles.FOLDER)) {
                listed.put(prefix + path, source -> Sha256.sha256(source.bytes()).equals(hash));
              }
            });
    return manifest;
  }

  private Manifest manifest(String prefix) {
    String path = prefix + Manifest.FILE_NAME;
    String name = folder + File.separator + path;
    return ManifestFormat.read(
        new SourceText(
            name,
            file(path)
                .orElseThrow(
                    () ->
                        new InputException(
                            name + ": there is no such file, so this is not an export"))
                .raw()));
  }

  private boolean isNewOrEmpty() {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return true;
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.allMatch(entry -> entry.endsWith(WriteTransaction.STAGING));
    } catch (NotDirectoryException _) {
      throw new WriteException(folder + " is not a folder.");
    } catch (IOException e) {
      throw new WriteException(folder, e);
    }
  }
}
