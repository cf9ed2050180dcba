package dev.slurmloom.disk;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Other processes, for what only those can show: locks, kills and the environment. */
public final class Jvm {
  private Jvm() {}

  public static ProcessBuilder running(Class<?> main, Object... args) {
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    return new ProcessBuilder(
        Stream.concat(java, Arrays.stream(args).map(String::valueOf)).toList());
  }
}
