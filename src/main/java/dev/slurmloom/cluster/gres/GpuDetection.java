package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The AutoDetect that holds for some nodes: that of a line of their own, else the file's.
 *
 * @param written null if there is none
 * @param method such as {@code nvml}; empty if it is off, unset or unknown to the release
 */
public record GpuDetection(@Nullable Pair written, String method) {
  private static final ConfKey KEY = KeyCatalog.find(KeyScope.GRES, "AutoDetect").orElseThrow();
  private static final Pattern MIG_PROFILE = Pattern.compile("\\dg\\.\\d+gb");

  static GpuDetection of(List<GresRecord> records, Optional<Pair> ofFile, Release release) {
    Optional<Pair> written =
        records.stream()
            .filter(record -> record.namesNodes() && record.has("AutoDetect"))
            .findFirst()
            .flatMap(record -> record.pair("AutoDetect"))
            .or(() -> ofFile);
    return new GpuDetection(
        written.orElse(null),
        written
            .map(pair -> word(pair.value(), release))
            .filter(word -> !word.equals("off"))
            .orElse(""));
  }

  /** The word that a release finds in a value; empty if it finds none. */
  static String word(String value, Release release) {
    String lower = Settings.lower(value);
    return KEY.words(release).stream()
        .filter(word -> word.equals("off") ? lower.equals(word) : lower.contains(word))
        .findFirst()
        .orElse("");
  }

  /** What is wrong with a value of AutoDetect in a release, if anything. */
  public static Optional<ValueFault> fault(String value, Release release) {
    return word(value, release).isEmpty()
        ? ValueJudge.fault(KEY, value, release)
        : Optional.empty();
  }

  public boolean isOn() {
    return !method.isEmpty();
  }

  /** Whether it can find GPUs of a type. Only NVML sees MIG instances. */
  public boolean finds(String type) {
    return isOn() && !(method.equals("nvidia") && isMig(type));
  }

  /** Whether a type names a MIG profile, such as 1g.10gb. */
  public static boolean isMig(String type) {
    return MIG_PROFILE.matcher(type).find();
  }
}
