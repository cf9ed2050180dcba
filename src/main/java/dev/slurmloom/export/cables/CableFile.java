package dev.slurmloom.export.cables;

import static java.util.function.Predicate.not;

import dev.slurmloom.analysis.cabling.BillOfMaterials;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The files that cables can be saved as, by their extensions. */
public enum CableFile {
  /** The point-to-point list. */
  CSV,
  /** That list, the bill of materials and the racks. */
  XLSX,
  /** For Cumulus PTM. */
  DOT,
  /** For ibsim. */
  NET;

  public String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }

  public static Optional<CableFile> named(String fileName) {
    return Arrays.stream(values())
        .filter(format -> fileName.toLowerCase(Locale.ROOT).endsWith(format.extension()))
        .findFirst();
  }

  /**
   * The file for some networks of a cabling.
   *
   * @throws InputException if a row of its tables cannot be read, so that a cable might be left
   *     out, or if the format cannot hold these networks
   */
  public byte[] of(Cabling cabling, List<Network> networks) {
    cabling.requireWhole();
    List<Cable> cables = networks.stream().flatMap(network -> network.cables().stream()).toList();
    return switch (this) {
      case CSV -> utf8(CableSheet.ofCables(cabling, cables).csv());
      case XLSX ->
          CableWorkbook.of(
              List.of(
                  CableSheet.ofCables(cabling, cables),
                  CableSheet.ofMaterials(BillOfMaterials.of(cabling, networks)),
                  CableSheet.ofRacks(cabling)));
      case DOT -> utf8(PtmDot.of(cables));
      case NET -> utf8(IbsimNet.of(onlyInfiniBand(networks)));
    };
  }

  /** A sentence that names those of the networks that this format leaves out. */
  public Optional<String> leftOut(List<Network> networks) {
    if (this != NET || networks.size() == 1) {
      return Optional.empty();
    }
    String held = onlyInfiniBand(networks).name();
    List<String> others = networks.stream().map(Network::name).filter(not(held::equals)).toList();
    return Optional.of(
        "A .net file holds one network: %s, without %s."
            .formatted(held, Words.firstFew(others, 8)));
  }

  /** The bill of materials alone, as CSV. Throws as {@link #of} does. */
  public static byte[] materialsCsv(Cabling cabling, List<Network> networks) {
    cabling.requireWhole();
    return utf8(CableSheet.ofMaterials(BillOfMaterials.of(cabling, networks)).csv());
  }

  private static Network onlyInfiniBand(List<Network> networks) {
    List<Network> meant =
        networks.size() == 1
            ? networks
            : networks.stream().filter(each -> each.kind().equalsIgnoreCase("InfiniBand")).toList();
    if (meant.size() != 1) {
      throw new InputException(
          "A .net file holds one network. Choose one of "
              + Words.firstFew(networks.stream().map(Network::name).toList(), 8)
              + ".");
    }
    if (meant.getFirst().cables().isEmpty()) {
      throw new InputException("Network " + meant.getFirst().name() + " has no cables to write.");
    }
    return meant.getFirst();
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
