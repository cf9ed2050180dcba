package dev.slurmloom.importing.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.export.cables.CableFile;
import dev.slurmloom.generate.FabricGenerator;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Map;

/** Generated fabrics as ibsim's nets, which read as dumps do. */
public final class Dumps {
  private Dumps() {}

  public static Cluster generated(GeneratedKind kind, Map<GeneratorParameter, String> given) {
    return Cluster.resolve(
        new FabricGenerator(kind, given).newDesign("demo", "head", Release.newest()),
        Release.newest());
  }

  public static String net(Network network) {
    return new String(CableFile.NET.of(Cabling.NONE, List.of(network)), UTF_8);
  }

  public static String net(Cluster cluster) {
    return net(cluster.cabling().network("ib").orElseThrow());
  }

  public static String withFactorySwitches(String net) {
    return net.replaceAll("(?m)^(Switch\\s.*# )\".*\"", "$1\"Quantum-2 Mellanox Technologies\"");
  }

  public static Import asImport(String dump) {
    return new Import(
        List.of(ForeignFile.of(SourceText.ofText("dump.txt", dump)).orElseThrow()),
        ImportOptions.NONE);
  }

  public static CableComparison compare(Cluster cluster, String dump) {
    return CableComparison.of(cluster.cabling(), asImport(dump).cables(cluster));
  }
}
