package dev.slurmloom.cli;

import dev.slurmloom.workspace.Product;
import picocli.CommandLine.IVersionProvider;

final class VersionProvider implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {"slurmloom " + Product.version()};
  }
}
