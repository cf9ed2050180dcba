package dev.slurmloom.fuzz;

import dev.slurmloom.text.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The entry point for Jazzer, whose --target_args names a target and a folder for its seeds. */
public final class Guided {
  private static Target target;

  private Guided() {}

  public static void fuzzerInitialize(String[] args) throws IOException {
    target =
        Objects.requireNonNull(
                Target.all().get(args[0]), () -> "choose one of " + Target.all().keySet())
            .get();
    List<String> seeds = target.seeds();
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(Path.of(args[1], "seed-" + i), Bytes.of(seeds.get(i)));
    }
    // Classes are instrumented as they load, which would count as a hang of the first input.
    seeds.stream().limit(2).forEach(target::run);
  }

  public static void fuzzerTestOneInput(byte[] input) {
    target.run(Bytes.raw(input));
  }
}
