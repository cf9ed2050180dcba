package dev.slurmloom.workspace.open;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.hosts.VersionNotes;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.FederationNotes;
import dev.slurmloom.design.notes.IgnoredKey;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.design.notes.OtherKeys;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.save.DesignCopies;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder whose slurmloom.json names its members' folders. Every member lies inside it.
 *
 * @param folder a real path
 */
public record Federation(Path folder, Notes notes) {

  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*");

  /** The federation that some paths mean, if they do. Throws {@link InputException}. */
  public static Optional<Federation> at(List<Path> paths) {
    Optional<Federation> found = paths.stream().flatMap(path -> at(path).stream()).findFirst();
    if (found.isPresent() && paths.size() > 1) {
      throw new InputException(
          found.get().folder()
              + " is a federation, which does not combine with other paths; name a member's"
              + " folder");
    }
    return found;
  }

  private static Optional<Federation> at(Path path) {
    Path file = Files.isDirectory(path) ? path.resolve(Notes.FILE_NAME) : path.toAbsolutePath();
    if (!file.endsWith(Notes.FILE_NAME) || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Notes notes = NotesFormat.read(Disk.read(file, file.toString()));
    FederationNotes section = notes.federation();
    if (section == null && notes.ignoredKeys().stream().noneMatch(IgnoredKey::isFederation)) {
      return Optional.empty();
    }
    Federation federation = new Federation(Disk.real(requireNonNull(file.getParent())), notes);
    if (section == null || section.members() == null || federation.name().isEmpty()) {
      throw new InputException(
          file
              + ": \"federation\" needs a \"name\", and \"members\" as a list of folders"
              + notes.ignoredKeys().stream()
                  .map(key -> "; " + key.described())
                  .collect(Collectors.joining()));
    }
    return Optional.of(federation);
  }

  /** A federation with no members and no file yet, for a folder that is not a design itself. */
  public static Federation draft(Path folder, String name) {
    if (!NAME.matcher(name).matches()) {
      throw new EditRefused(
          "A federation's name takes letters, digits, dots, hyphens and underscores.");
    }
    if (Stream.of(Notes.FILE_NAME, FileRole.SLURM_CONF.fileName())
        .anyMatch(file -> Files.exists(folder.resolve(file)))) {
      throw new EditRefused(
          folder + " holds a design already. Choose a folder to hold the members' folders.");
    }
    return new Federation(
        Disk.real(folder),
        Notes.EMPTY.withFederation(new FederationNotes(name, List.of(), OtherKeys.NONE)));
  }

  /** As its file is now. Throws {@link InputException}. */
  public Federation reread() {
    return at(folder).orElseThrow(() -> new InputException(folder + " is no longer a federation"));
  }

  /** Whether a real path is a member's folder. */
  public boolean lists(Path path) {
    return members().stream().anyMatch(member -> leadsTo(member, path));
  }

  private boolean leadsTo(String member, Path path) {
    return member.indexOf('\0') < 0 && Disk.real(folder.resolve(member)).equals(path);
  }

  public String name() {
    return Objects.requireNonNullElse(section().name(), "");
  }

  public List<String> members() {
    return Objects.requireNonNullElse(section().members(), List.of());
  }

  private FederationNotes section() {
    return requireNonNull(notes.federation());
  }

  public Optional<Release> slurmdbd() {
    return new VersionNotes(notes).slurmdbd();
  }

  /** Throws {@link InputException} unless the member is a folder inside this one. */
  public Path folderOf(String member) {
    String where = folder.resolve(Notes.FILE_NAME) + ": member \"" + member + "\" ";
    Path real =
        member.indexOf('\0') >= 0 || member.startsWith("/")
            ? folder
            : Disk.real(folder.resolve(member));
    if (!real.startsWith(folder) || real.equals(folder) || member.contains("..")) {
      throw new InputException(where + "must be a folder inside " + folder);
    }
    if (!Files.isDirectory(real)) {
      throw new InputException(where + "is not a folder");
    }
    return real;
  }

  /** Adds the design in a folder. One that lies elsewhere is copied in, and stays as it is. */
  public Federation add(Path designFolder) {
    OpenedDesign document = DesignOpener.open(List.of(designFolder));
    Path real = Disk.real(designFolder);
    return real.startsWith(folder)
        ? listing(folder.relativize(real).toString())
        : add(String.valueOf(real.getFileName()), document);
  }

  /** Adds a design in a new folder. */
  public Federation add(String member, Design design) {
    return add(member, OpenedDesign.unsaved(design));
  }

  private Federation add(String member, OpenedDesign document) {
    if (!NAME.matcher(member).matches()
        || Files.exists(folder.resolve(member), LinkOption.NOFOLLOW_LINKS)) {
      throw new EditRefused("A new folder named " + member + " cannot be made in " + folder + ".");
    }
    requireWritable();
    DesignCopies.saveAs(document, folder.resolve(member));
    return listing(member);
  }

  /** The member's folder stays on the disk. */
  public Federation remove(String member) {
    return changed(
        now ->
            now.withMembers(
                now.members().stream()
                    .filter(
                        other ->
                            now.members().contains(member)
                                ? !other.equals(member)
                                : !leadsTo(other, folder.resolve(member)))));
  }

  public Federation withSlurmdbd(Release release) {
    return changed(now -> now.notes.withVersions(versions -> versions.withSlurmdbd(release)));
  }

  private Federation listing(String member) {
    return changed(
        now -> {
          if (now.lists(folder.resolve(member))) {
            throw new EditRefused(member + " is a member already.");
          }
          return now.withMembers(Stream.concat(now.members().stream(), Stream.of(member)));
        });
  }

  private Notes withMembers(Stream<String> members) {
    return notes.withFederation(section().withMembers(members.toList()));
  }

  /** Changes the file as it is now, so that nobody else's change is lost. */
  private Federation changed(Function<Federation, Notes> change) {
    Path file = folder.resolve(Notes.FILE_NAME);
    byte[] before = Files.isRegularFile(file) ? Disk.read(file, file.toString()).bytes() : null;
    return new Federation(folder, change.apply(at(folder).orElse(this))).savedOver(before);
  }

  /** Writes a draft's file, unless one has appeared. Throws {@link WriteException}. */
  public Federation saved() {
    return savedOver(null);
  }

  private Federation savedOver(byte @Nullable [] before) {
    requireWritable();
    new WriteTransaction(folder)
        .expect(Notes.FILE_NAME, before)
        .write(Notes.FILE_NAME, NotesFormat.write(notes).bytes())
        .commit();
    return this;
  }

  private void requireWritable() {
    DesignFolder.empty(folder)
        .readOnlyReason()
        .ifPresent(
            reason -> {
              throw new WriteException(reason);
            });
  }
}
