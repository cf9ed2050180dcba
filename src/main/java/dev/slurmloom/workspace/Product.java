package dev.slurmloom.workspace;

import java.nio.file.Path;
import java.util.ResourceBundle;

/** Facts about this program. */
public final class Product {
  private Product() {}

  /** The folder of samples, which the launcher knows the way to. */
  public static Path samples() {
    return Path.of(System.getProperty("slurmloom.home", "."), "samples");
  }

  /** The version in the pom, which the build writes into a resource. */
  public static String version() {
    return ResourceBundle.getBundle("dev.slurmloom.workspace.product").getString("version");
  }
}
