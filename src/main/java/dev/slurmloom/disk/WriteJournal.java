package dev.slurmloom.disk;

import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What a transaction is about to do. Once this is on the disk the new files are too, so anyone can
 * finish the job.
 */
record WriteJournal(List<Step> steps) {
  static final String FILE_NAME = "journal.json";
  static final String ABSENT = "absent";

  /**
   * One file to replace, whose new bytes are staged under the step's index.
   *
   * @param before the hash of what it replaces
   */
  record Step(String path, String before, boolean remove) {}

  static Path fileIn(Path folder) {
    return folder.resolve(WriteTransaction.STAGING).resolve(FILE_NAME);
  }

  static Path staged(Path folder, int index) {
    return folder.resolve(WriteTransaction.STAGING).resolve(Integer.toString(index));
  }

  static WriteJournal read(Path folder) {
    Path file = fileIn(folder);
    return Json.read(Disk.read(file, file.toString()), WriteJournal.class);
  }

  static String fingerprint(Path file) throws IOException {
    return Files.isRegularFile(file) ? Sha256.sha256(Files.readAllBytes(file)) : ABSENT;
  }
}
