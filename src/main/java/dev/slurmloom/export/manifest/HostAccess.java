package dev.slurmloom.export.manifest;

/**
 * The mode and owner that a file gets on the hosts.
 *
 * @param mode in octal, as chmod takes it
 */
public record HostAccess(String mode, String owner) {
  public static final HostAccess PUBLIC = new HostAccess("0644", "root");
}
