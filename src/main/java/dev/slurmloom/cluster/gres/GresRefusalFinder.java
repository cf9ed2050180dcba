package dev.slurmloom.cluster.gres;

import dev.slurmloom.cluster.gres.GresRefusal.Cause;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Goes through one node's records in slurmd's order, up to the first thing that stops it. */
record GresRefusalFinder(
    List<GresRecord> records, List<GresShare> shares, List<String> types, Release release) {
  private static final ConfKey FLAGS = KeyCatalog.find(KeyScope.RESOURCE, "Flags").orElseThrow();

  /** What a GPU line without Flags sets, which no written Flags equal. */
  private static final Set<String> DEFAULT_FLAGS = Set.of("default");

  Optional<GresRefusal> first() {
    return twoAutoDetects()
        .or(() -> firstOf(records.stream().map(this::ofOneRecord)))
        .or(this::differingFlags)
        .or(() -> firstOf(types.stream().map(this::ofOneName)))
        .or(() -> firstOf(types.stream().map(this::duplicateFile)))
        .or(() -> firstOf(types.stream().map(this::ofGpuShares)));
  }

  private static Optional<GresRefusal> firstOf(Stream<Optional<GresRefusal>> found) {
    return found.flatMap(Optional::stream).findFirst();
  }

  private static Optional<GresRefusal> at(GresRecord record, Cause cause) {
    return Optional.of(new GresRefusal(cause, record, record.name()));
  }

  private Optional<GresRefusal> twoAutoDetects() {
    String first = "";
    for (GresRecord record : records) {
      if (record.namesNodes() && record.has("AutoDetect")) {
        String word = GpuDetection.word(record.text("AutoDetect"), release);
        if (!first.isEmpty() && !first.equals(word)) {
          return at(record, Cause.TWO_AUTODETECTS);
        }
        first = word;
      }
    }
    return Optional.empty();
  }

  private Optional<GresRefusal> ofOneRecord(GresRecord record) {
    if (record.name().isEmpty()) {
      return Optional.empty();
    }
    if (!record.filesAreReadable()) {
      return at(record, Cause.UNREADABLE_FILES);
    }
    if (record.has("MultipleFiles") && (record.has("File") || record.has("Files"))) {
      return at(record, Cause.FILE_AND_MULTIPLE_FILES);
    }
    if (record.has("MultipleFiles")
        && record.files().size() < 2
        && release.has(Behaviour.MULTIPLE_FILES_COUNTED)) {
      return at(record, Cause.ONE_OF_MULTIPLE_FILES);
    }
    Set<String> environments = environments(flags(record));
    if (environments.contains("no_gpu_env") && environments.size() > 1) {
      return at(record, Cause.NO_ENVIRONMENT_AND_ONE);
    }
    if (record.count().isEmpty()) {
      return at(record, Cause.UNREADABLE_COUNT);
    }
    return record.devices() > 0
            && record.count().getAsLong() != record.devices()
            && !GresShare.dividesGpus(record.name())
        ? at(record, Cause.COUNT_IS_NOT_FILES)
        : Optional.empty();
  }

  private Set<String> flags(GresRecord record) {
    String written = Settings.lower(record.text("Flags"));
    return written.isEmpty()
        ? Set.of()
        : FLAGS.words(release).stream()
            .filter(flag -> written.contains(Settings.lower(flag)))
            // This is only the absence of one_sharing.
            .filter(flag -> !flag.equals("all_sharing"))
            .collect(Collectors.toSet());
  }

  private static Set<String> environments(Set<String> flags) {
    return flags.stream().filter(flag -> flag.endsWith("_env")).collect(Collectors.toSet());
  }

  /** A line without Flags takes those of the line before; one with Flags must repeat them. */
  private Optional<GresRefusal> differingFlags() {
    if (!release.has(Behaviour.GRES_ENVIRONMENT_FLAGS)) {
      return Optional.empty();
    }
    boolean acrossTypes = release.has(Behaviour.GRES_FLAGS_SHARED_BY_TYPES);
    String earlierKind = "";
    Set<String> earlier = Set.of();
    for (GresRecord record : records.stream().filter(each -> !each.name().isEmpty()).toList()) {
      String kind = record.name() + (acrossTypes ? "" : ":" + record.type());
      Set<String> flags = acrossTypes ? flags(record) : environments(flags(record));
      boolean compared =
          release.has(Behaviour.EVERY_GRES_FLAG_MUST_MATCH)
              ? record.has("Flags")
              : !environments(flags).isEmpty();
      if (compared && kind.equals(earlierKind) && !flags.equals(earlier)) {
        return at(record, Cause.FLAGS_DIFFER);
      } else if (compared) {
        earlierKind = kind;
        earlier = flags;
      } else if (record.name().equals("gpu")
          && (record.has("Flags") || !kind.equals(earlierKind) || earlier.isEmpty())) {
        earlierKind = kind;
        earlier = DEFAULT_FLAGS;
      }
    }
    return Optional.empty();
  }

  private Optional<GresRefusal> ofOneName(String name) {
    boolean merged = release.has(Behaviour.GRES_MERGED_WITH_NODE_LINE);
    if (merged
        && sharesOf(name).map(share -> share.wanted().type().isEmpty()).distinct().count() > 1) {
      return Optional.of(new GresRefusal(Cause.NODE_LINE_PARTLY_TYPED, null, name));
    }
    List<GresRecord> named =
        records.stream().filter(record -> record.name().equalsIgnoreCase(name)).toList();
    for (int i = 1; i < named.size(); i++) {
      GresRecord first = named.getFirst();
      GresRecord record = named.get(i);
      if (first.files().isEmpty() != record.files().isEmpty()) {
        return at(record.files().isEmpty() ? record : first, Cause.PARTLY_WITH_FILES);
      }
      if (merged && first.type().isEmpty() != record.type().isEmpty()) {
        return at(record.type().isEmpty() ? record : first, Cause.PARTLY_TYPED);
      }
      if (record.files().isEmpty() && record.type().isEmpty()) {
        return at(record, Cause.DUPLICATE_RECORDS);
      }
    }
    return Optional.empty();
  }

  private Stream<GresShare> sharesOf(String name) {
    return shares.stream().filter(share -> share.wanted().name().equals(name));
  }

  /** MIG instances share their GPU's file, which is what MultipleFiles is for. */
  private Optional<GresRefusal> duplicateFile(String name) {
    if (GresShare.dividesGpus(name)) {
      return Optional.empty();
    }
    Set<String> seen = new HashSet<>();
    return sharesOf(name)
        .flatMap(share -> share.taken().stream())
        .filter(taken -> !taken.record().has("MultipleFiles"))
        .flatMap(
            taken ->
                taken.files().stream()
                    .filter(file -> !seen.add(file))
                    .map(file -> new GresRefusal(Cause.DUPLICATE_FILE, taken.record(), file)))
        .findFirst();
  }

  /** Shards and MPS are spread over the GPUs from one count, or else given file by file. */
  private Optional<GresRefusal> ofGpuShares(String name) {
    List<GresShare> own = sharesOf(name).toList();
    if (!GresShare.dividesGpus(name) || own.isEmpty() || !types.contains("gpu")) {
      return Optional.empty();
    }
    if (sharesOf("gpu").findAny().isEmpty()) {
      return Optional.of(new GresRefusal(Cause.SHARES_OF_NO_GPU, null, name));
    }
    List<GresRecord> taken =
        own.stream().flatMap(share -> share.taken().stream()).map(GresShare.Taken::record).toList();
    long madeUp = own.stream().filter(share -> share.counted() < share.wanted().count()).count();
    long fileless = madeUp + taken.stream().filter(record -> record.files().isEmpty()).count();
    if (madeUp > 0 && !taken.isEmpty()) {
      return at(taken.getLast(), Cause.SHARES_PARTLY_COUNTED);
    }
    return fileless > 1
        ? Optional.of(new GresRefusal(Cause.SHARES_OF_SEVERAL_TYPES, null, name))
        : Optional.empty();
  }
}
