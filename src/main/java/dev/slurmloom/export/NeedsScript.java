package dev.slurmloom.export;

import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.RestartKey;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The script that decides between a reconfigure and a restart. It decides on the controller because
 * an export cannot know what it will replace.
 */
final class NeedsScript {
  static final String PATH = "deploy/needs.sh";

  private NeedsScript() {}

  static String of(String directory, Release controller, Release deciding) {
    String keys =
        RestartKey.on(deciding).stream()
            .map(key -> key.key().toLowerCase(Locale.ROOT) + "=" + key.unsetOn(controller))
            .collect(Collectors.joining(" "));
    return Scripts.with(
        "needs.sh",
        String.join(
            "\n",
            "directory=" + Scripts.quoted(directory),
            "# The keys that need a restart on Slurm " + deciding + ", each with its default.",
            "keys=" + Scripts.quoted(keys),
            "# Whether adding or removing a node does.",
            "nodes=" + (deciding.has(Behaviour.NODES_BY_RECONFIGURE) ? 0 : 1),
            "# Whether an Include is relative to the file that holds it.",
            "nested=" + (controller.has(Behaviour.INCLUDE_RELATIVE_TO_SLURM_CONF) ? 0 : 1),
            ""));
  }
}
