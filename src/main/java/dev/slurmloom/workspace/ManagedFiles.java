package dev.slurmloom.workspace;

import dev.slurmloom.design.Design;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Files whose header says that a configuration manager writes them, and will undo any change. */
final class ManagedFiles {
  private static final int HEADER_BYTES = 1024;
  private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*#.*");
  private static final Pattern CLAIM =
      Pattern.compile("(?i)manage|generate|maintain|overwrit|deploy|control|do not (edit|modify)");
  private static final List<String> MANAGERS =
      List.of("Ansible", "Puppet", "Salt", "Chef", "CFEngine", "Warewulf");

  private ManagedFiles() {}

  /** The manager's name by the path of each such file. */
  static SortedMap<String, String> of(Design design) {
    SortedMap<String, String> managed = new TreeMap<>();
    design
        .files()
        .forEach(
            (path, file) ->
                manager(file.source().raw()).ifPresent(name -> managed.put(path, name)));
    return managed;
  }

  private static Optional<String> manager(String raw) {
    String header =
        COMMENT
            .matcher(raw.substring(0, Math.min(raw.length(), HEADER_BYTES)))
            .results()
            .map(MatchResult::group)
            .collect(Collectors.joining(" "));
    return MANAGERS.stream()
        .filter(
            name ->
                CLAIM.matcher(header).find()
                    && Pattern.compile("(?i)\\b" + name + "(\\b|_|stack)").matcher(header).find())
        .findFirst();
  }
}
