package dev.slurmloom.design;

import dev.slurmloom.design.SecretScanner.Found;
import dev.slurmloom.syntax.SourceText;
import java.util.List;

/** The passwords and tokens in one file. */
public final class Secrets {
  private final List<Found> found;

  private Secrets(SourceText source) {
    this.found = SecretScanner.scan(source.raw(), source.path().endsWith(".lua"));
  }

  /**
   * Whether a file of any kind holds a password or token, even in a comment. The path of a socket
   * in AccountingStoragePass is none.
   */
  public static boolean areIn(SourceText source) {
    return source.derived(Secrets.class, Secrets::new).found.stream().anyMatch(Found::likely);
  }
}
