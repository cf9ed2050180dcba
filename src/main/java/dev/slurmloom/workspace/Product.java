package dev.slurmloom.workspace;

import java.util.ResourceBundle;

/** Facts about this program. */
public final class Product {
  private Product() {}

  /** The version in the pom, which the build writes into a resource. */
  public static String version() {
    return ResourceBundle.getBundle("dev.slurmloom.workspace.product").getString("version");
  }
}
