package dev.slurmloom.design.notes;

import java.util.List;

/**
 * A key of slurmloom.json that counts for nothing, though it was meant to.
 *
 * @param path the keys that lead to it, itself last
 * @param cause such as {@code must be true or false, without quotes}
 */
public record IgnoredKey(List<String> path, String cause) {
  /** Such as {@code "versions.slurmdbd" must be text in quotes}. */
  public String described() {
    return "\"" + String.join(".", path) + "\" " + cause;
  }

  /** Whether it was meant to make its folder a federation. */
  public boolean isFederation() {
    return path.getFirst().equalsIgnoreCase(FederationNotes.KEY);
  }

  /** Whether it is one of the entries that say which host runs which release. */
  public boolean isAboutVersions() {
    return path.getFirst().equals(ReleaseNotes.KEY)
        || path.getFirst().equals(ReleaseNotes.LOGIN_HOSTS);
  }
}
