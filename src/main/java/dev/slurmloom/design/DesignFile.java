package dev.slurmloom.design;

import dev.slurmloom.text.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * One of Slurm's files. Its path is relative to the design's folder, and is its real name there
 * even where Slurm would need another (slurm-second.conf).
 *
 * @param outside the real location of a file that lies outside the folder, by path or by link; such
 *     a file is read-only
 * @param original the file that an Include names by its absolute path, if this copy is read in its
 *     place although both exist
 */
public record DesignFile(
    SourceText source, FileRole role, @Nullable String outside, @Nullable SourceText original) {
  public DesignFile(SourceText source, FileRole role, @Nullable String outside) {
    this(source, role, outside, null);
  }

  public static DesignFile of(FileRole role, String text) {
    return new DesignFile(SourceText.ofText(role.fileName(), text), role, null);
  }

  public String path() {
    return source.path();
  }

  /** The path under which Slurm must find the file. */
  public String deployedPath() {
    return role.isNamed() ? role.fileName() : path();
  }

  /** Whether the file is only kept and exported. It may hold a secret in any form. */
  public boolean isCarried() {
    return role.isCarried();
  }

  public boolean isReadOnly() {
    return outside != null;
  }

  public DesignFile standingFor(SourceText named) {
    return new DesignFile(source, role, outside, named);
  }

  public DesignFile withRaw(String raw) {
    return raw.equals(source.raw())
        ? this
        : new DesignFile(new SourceText(path(), raw), role, outside, original);
  }
}
