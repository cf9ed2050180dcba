package dev.slurmloom.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.PropertyResourceBundle;

/** Facts about this program. */
public final class Product {
  private Product() {}

  /** The folder of samples, which the launcher knows the way to. */
  public static Path samples() {
    return Path.of(System.getProperty("slurmloom.home", "."), "samples");
  }

  /** The version in the pom, which the build writes into a resource. */
  public static String version() {
    // Not as a ResourceBundle, which would search every jar for translations.
    try (InputStream in =
        Objects.requireNonNull(Product.class.getResourceAsStream("product.properties"))) {
      return new PropertyResourceBundle(in).getString("version");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
