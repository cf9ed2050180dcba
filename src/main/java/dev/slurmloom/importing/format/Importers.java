package dev.slurmloom.importing.format;

import java.util.List;

/** Every format that can be imported. */
public final class Importers {
  /** The first that recognises a file reads it, so the least distinct comes last. */
  public static final List<Importer> ALL =
      List.of(
          new DumpImporter(),
          new NameMapImporter(),
          new ShownTopologyImporter(),
          new ShownTopoconfImporter(),
          new SlurmdImporter(),
          new ShownNodesImporter(),
          new TableImporter());

  private Importers() {}
}
