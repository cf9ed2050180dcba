package dev.slurmloom.workspace.open;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.syntax.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A path as a git revision has it. The whole tree is checked out into a private folder, with an
 * index of its own, so that includes and links lead where they did and the repository is untouched.
 */
public final class GitRevision {
  private final Path scratch;

  private GitRevision(Path scratch) {
    this.scratch = scratch;
  }

  /**
   * Gives the reader the path's copy, which is gone afterwards.
   *
   * @throws InputException if git, the repository, the revision or the path in it is missing
   */
  public static <T> T read(String revision, Path path, Function<Path, T> reader) {
    try {
      GitRevision git = new GitRevision(Disk.real(Files.createTempDirectory("slurmloom-")));
      try {
        return reader.apply(git.checkOut(revision, path));
      } catch (InputException e) {
        throw new InputException(
            String.valueOf(e.getMessage())
                .replace(git.tree() + "/", revision + ":")
                .replace(git.tree().toString(), revision),
            e);
      } finally {
        git.remove();
      }
    } catch (IOException e) {
      throw new InputException("--since needs git and a temporary folder: " + e.getMessage(), e);
    }
  }

  private Path tree() {
    return scratch.resolve("tree");
  }

  private Path checkOut(String revision, Path path) throws IOException {
    Path folder =
        Disk.real(
            Files.isDirectory(path) ? path : requireNonNull(path.toAbsolutePath().getParent()));
    Path place = Files.isDirectory(path) ? folder : folder.resolve(path.getFileName());
    Files.createFile(scratch.resolve("in"));
    Files.createDirectory(tree());
    Path top = Path.of(line(git(folder, path.toString(), "rev-parse", "--show-toplevel")));
    if (revision.startsWith("-")) {
      throw new InputException(revision + ": is not a git revision");
    }
    git(top, revision, "read-tree", revision);
    String wanted =
        Arrays.stream(new String(git(top, revision, "ls-files", "-z"), ISO_8859_1).split("\0"))
            .filter(file -> !file.isEmpty() && !FileRole.isSecret(file))
            .collect(Collectors.joining("\0"));
    Files.writeString(scratch.resolve("in"), wanted, ISO_8859_1);
    git(top, revision, "checkout-index", "-z", "--stdin", "--prefix=" + tree() + "/");
    Path copy = tree().resolve(Disk.real(top).relativize(place));
    if (!Files.exists(copy)) {
      throw new InputException(path + ": is not in revision " + revision);
    }
    return copy;
  }

  /** What git prints; if it fails, its words about the subject are thrown. */
  private byte[] git(Path folder, String subject, String... words) throws IOException {
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.splitIndex=false"));
    command.addAll(List.of(words));
    Path errors = scratch.resolve("errors");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(scratch.resolve("in").toFile())
            .redirectError(errors.toFile());
    builder.environment().put("GIT_INDEX_FILE", scratch.resolve("index").toString());
    // Git sets these for a hook, relative to a folder that may not be this one.
    builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE"));
    Process process = builder.start();
    byte[] output = process.getInputStream().readAllBytes();
    if (process.onExit().join().exitValue() != 0) {
      throw new InputException(subject + ": git says: " + line(Files.readAllBytes(errors)));
    }
    return output;
  }

  private static String line(byte[] output) {
    return new String(output, UTF_8).lines().findFirst().orElse("");
  }

  private void remove() throws IOException {
    try (Stream<Path> paths = Files.walk(scratch)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
