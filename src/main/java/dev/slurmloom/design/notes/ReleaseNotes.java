package dev.slurmloom.design.notes;

import dev.slurmloom.release.Release;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The programs that do not run slurmctld's release, as written.
 *
 * @param slurmd a host list for each release; {@code commands} likewise
 */
public record ReleaseNotes(
    @Nullable String slurmdbd, NoteMap<String> slurmd, NoteMap<String> commands, OtherKeys other)
    implements NoteSection {
  public static final String KEY = "versions";
  public static final String LOGIN_HOSTS = "loginHosts";
  public static final String SLURMDBD = "slurmdbd";
  public static final String SLURMD = "slurmd";
  public static final String COMMANDS = "commands";

  public static final ReleaseNotes EMPTY =
      new ReleaseNotes(null, NoteMap.empty(), NoteMap.empty(), OtherKeys.NONE);

  public static ReleaseNotes read(NoteReader json) {
    return new ReleaseNotes(
        json.text(SLURMDBD),
        json.map(SLURMD, NoteReader::text),
        json.map(COMMANDS, NoteReader::text),
        json.rest());
  }

  public ReleaseNotes withSlurmdbd(Release release) {
    return new ReleaseNotes(release.label(), slurmd, commands, other);
  }

  public ReleaseNotes withSlurmd(UnaryOperator<NoteMap<String>> change) {
    return new ReleaseNotes(slurmdbd, change.apply(slurmd), commands, other);
  }

  public ReleaseNotes withCommands(UnaryOperator<NoteMap<String>> change) {
    return new ReleaseNotes(slurmdbd, slurmd, change.apply(commands), other);
  }

  @Override
  public Object json() {
    return other.with(SLURMDBD, slurmdbd).with(SLURMD, slurmd).with(COMMANDS, commands).entries();
  }
}
