package dev.slurmloom.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * The right to use a staging folder, which one writer has at a time. The lock file goes with its
 * holder, so whoever gets a lock must find out whether that is still the file of this name.
 */
final class FolderLock implements AutoCloseable {
  static final String FILE_NAME = "lock";

  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final Duration PAUSE = Duration.ofMillis(20);

  /**
   * How often to try again when access is denied: another user's lock file is private for a moment
   * after it is made.
   */
  private static final int DENIALS = 10;

  /** The system's locks do not keep one process's threads apart. */
  private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

  private final Path staging;
  private final Path file;

  /** Closing any of a file's channels gives up its lock, so they are closed together. */
  private final List<FileChannel> channels = new ArrayList<>();

  private int denials;

  private FolderLock(Path staging) {
    this.staging = staging;
    this.file = staging.resolve(FILE_NAME);
  }

  /** Makes the staging folder if need be, and waits for any other writer. */
  static FolderLock acquire(Path staging) throws IOException {
    FolderLock lock = new FolderLock(staging);
    Instant limit = Instant.now().plus(PATIENCE);
    while (!lock.attempt()) {
      if (Instant.now().isAfter(limit)) {
        throw new FileSystemException(
            staging.toString(), null, "another slurmloom has been writing there for a minute");
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    return lock;
  }

  private boolean attempt() throws IOException {
    WriteCancellation.stopIfCancelled();
    if (!HELD_HERE.add(staging)) {
      return false;
    }
    boolean held = false;
    try {
      createFile();
      held = lockFile();
    } catch (NoSuchFileException e) {
      // Its last holder has just cleared it away, unless nothing can be made there at all.
      if (!Files.isWritable(FileAccess.nearestExisting(staging)) && ++denials > DENIALS) {
        throw e;
      }
    } catch (AccessDeniedException e) {
      if (++denials > DENIALS) {
        throw e;
      }
    } finally {
      if (!held) {
        release();
      }
    }
    return held;
  }

  private void createFile() throws IOException {
    if (Files.isSymbolicLink(staging)) {
      throw new FileAlreadyExistsException(staging.toString());
    }
    FileAccess.createFolders(staging);
    try {
      FileAccess.shareWithTeam(Files.createFile(file), staging);
    } catch (FileAlreadyExistsException _) {
      // Another writer's, running or killed: the lock will tell.
    }
  }

  private boolean lockFile() throws IOException {
    FileChannel locked = FileChannel.open(file, WRITE, NOFOLLOW_LINKS);
    channels.add(locked);
    // Past the bytes, since Windows lets nobody read what is locked.
    if (locked.tryLock(Integer.MAX_VALUE, 1, false) == null) {
      return false;
    }
    byte[] token = Long.toHexString(ThreadLocalRandom.current().nextLong()).getBytes(UTF_8);
    locked.write(ByteBuffer.wrap(token), 0);
    FileChannel named = FileChannel.open(file, READ, NOFOLLOW_LINKS);
    channels.add(named);
    ByteBuffer found = ByteBuffer.allocate(token.length);
    named.read(found, 0);
    return found.flip().equals(ByteBuffer.wrap(token));
  }

  /** The staging folder goes too, if nothing else is in it. */
  @Override
  public void close() throws IOException {
    try {
      Files.deleteIfExists(file);
    } finally {
      release();
    }
    try {
      Files.deleteIfExists(staging);
    } catch (DirectoryNotEmptyException _) {
      // It holds a write to complete, or the next writer's lock.
    }
  }

  private void release() throws IOException {
    try {
      for (FileChannel channel : channels) {
        channel.close();
      }
    } finally {
      channels.clear();
      HELD_HERE.remove(staging);
    }
  }
}
