package dev.slurmloom.workspace.open;

import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;

/** Reads the job that sbatch, salloc or srun would make of some arguments. */
public final class JobArguments {
  private JobArguments() {}

  /** The word after the options is a script if it names a file, and else srun's command. */
  public static ParsedJob read(List<String> words, Consumer<String> remarks) {
    ParsedJob given = ParsedJob.ofWords(words);
    if (given.command().isEmpty()) {
      return given;
    }
    String script = given.command().getFirst();
    if (!new File(script).isFile() && !words.getFirst().equals("sbatch")) {
      remarks.accept(
          script + " is no file, so it is taken for a command and no #SBATCH line is read.");
      return given;
    }
    try (InputStream in = new FileInputStream(script)) {
      String text = new String(in.readNBytes((int) Limits.FILE_BYTES), StandardCharsets.UTF_8);
      return ParsedJob.ofScript(text, words);
    } catch (IOException e) {
      throw new InputException("cannot read " + e.getMessage(), e);
    }
  }
}
