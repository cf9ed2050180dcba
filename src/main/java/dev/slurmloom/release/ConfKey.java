package dev.slurmloom.release;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One key of slurm.conf, topology.conf, gres.conf or cgroup.conf.
 *
 * @param name as Slurm's manual spells it
 * @param successor what to write instead, once the key is renamed, defunct or removed
 * @param logged words from Slurm's log about a bad value, with %s for that value; for a key that is
 *     gone or renamed, about the key itself; may be empty
 */
public record ConfKey(
    KeyScope scope,
    String name,
    ValueType type,
    KeyLifetime lifetime,
    Optional<String> successor,
    Strictness strictness,
    String logged) {

  private static final Set<String> SCRIPTS =
      Set.of("Prolog", "Epilog", "PrologSlurmctld", "EpilogSlurmctld");

  public KeyStatus status(Release release) {
    return lifetime.status(release);
  }

  /** Whether a second line with this key adds to the first, rather than replacing it. */
  public boolean accumulates(Release release) {
    return type == ValueType.RECORD
        || type == ValueType.CONTROLLER
        || (SCRIPTS.contains(name) && release.has(Behaviour.SEVERAL_PROLOGS));
  }

  /**
   * The words or plugins that work as this key's value in {@code release}; empty when it has no
   * fixed set.
   */
  public List<String> words(Release release) {
    return KeyVocabulary.of(this).current(release);
  }

  /** How the catalogue's tables name this key. */
  String id() {
    return CatalogResource.id(scope, name);
  }
}
