package dev.slurmloom.edit.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.edit.Edit;
import java.util.function.BiConsumer;

/** Edits of cables and devices. Every one is made through {@link #change}. */
public final class CableEdits {
  private CableEdits() {}

  /** An edit that says what becomes of the cables and devices. */
  public static Edit change(String name, BiConsumer<CablingChange, Cluster> what) {
    return new Edit(
        name,
        (design, cluster) -> {
          CablingChange change = new CablingChange(cluster.cabling());
          what.accept(change, cluster);
          return change.writeRows(design);
        });
  }

  /** Makes a network, or says what kind it is. */
  public static Edit setNetworkKind(String network, String kind) {
    return Edit.ofNotes("Set the kind of " + network, notes -> notes.withNetwork(network, kind));
  }
}
