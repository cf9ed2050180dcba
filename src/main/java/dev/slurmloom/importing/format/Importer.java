package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.text.SourceText;
import java.util.List;

/**
 * One format of foreign file: how to recognise it, and how to read it. To add a format, implement
 * the interface for what it gives, and list the class in {@link Importers}.
 */
public sealed interface Importer {
  /** What to call a file that it has recognised, such as {@code iblinkinfo output}. */
  String label(SourceText file);

  /** Gets the file as {@link Listing#skim} gives it, so that bad bytes do not stop this. */
  boolean recognises(SourceText file);

  /** False if so little marks the format that one of Slurm's own files could pass for it. */
  default boolean isDistinct() {
    return true;
  }

  /** Whether a node-name map applies to it. */
  default boolean takesNames() {
    return false;
  }

  /** Whether a file of it may not say which device printed it. */
  default boolean isOfOneDevice() {
    return false;
  }

  /** A sheet of a workbook that is nothing that is known. It is named, and not read. */
  record OfNothing() implements Importer {
    @Override
    public String label(SourceText file) {
      return "not read: no known headings";
    }

    @Override
    public boolean recognises(SourceText file) {
      return false;
    }
  }

  /** A format that gives nodes with their hardware. */
  non-sealed interface OfNodes extends Importer {
    List<ListedNode> read(List<SourceText> files);
  }

  /** A format that names the devices of a dump. */
  non-sealed interface OfNames extends Importer {
    NodeNameMap read(List<SourceText> files);
  }

  /** A format that gives cables. Any number of such formats and files combine. */
  non-sealed interface OfCables extends Importer {
    void read(List<SourceText> files, FoundCables found);
  }

  /** A format that gives a topology. An import takes only one such format. */
  non-sealed interface OfTopology extends Importer {
    /** Writes the topology into a design that already has the import's nodes. */
    ImportedTopology read(
        List<SourceText> files, Design design, Cluster cluster, ImportOptions options);

    /** Whether several files make one topology. If not, {@link #read} gets exactly one. */
    default boolean combinesFiles() {
      return false;
    }
  }
}
