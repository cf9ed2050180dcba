package dev.slurmloom.importing.format;

import java.util.List;

/** Every format that can be imported. */
public final class Importers {
  public static final Importer CABLE_LIST = CableImporter.CABLE_LIST;
  public static final Importer DEVICE_LIST = CableImporter.DEVICE_LIST;
  public static final Importer TABLE = new TableImporter();

  /** The first that recognises a file reads it, so the least distinct comes last. */
  public static final List<Importer> ALL =
      List.of(
          new DumpImporter(),
          new NameMapImporter(),
          new ShownTopologyImporter(),
          new ShownTopoconfImporter(),
          new SlurmdImporter(),
          new ShownNodesImporter(),
          new AwsTopologyImporter(),
          CableImporter.LLDP,
          new NvlinkImporter(),
          CableImporter.PTM,
          CABLE_LIST,
          DEVICE_LIST,
          TABLE);

  private Importers() {}
}
