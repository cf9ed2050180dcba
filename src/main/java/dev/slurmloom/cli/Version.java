package dev.slurmloom.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The version in the pom, which the build writes into a resource. */
final class Version implements IVersionProvider {
  static String number() {
    return ResourceBundle.getBundle("dev.slurmloom.cli.version").getString("version");
  }

  @Override
  public String[] getVersion() {
    return new String[] {"slurmloom " + number()};
  }
}
