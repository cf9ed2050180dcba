package dev.slurmloom.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The version in the pom, which the build writes into a resource. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    String version = ResourceBundle.getBundle("dev.slurmloom.cli.version").getString("version");
    return new String[] {"slurmloom " + version};
  }
}
