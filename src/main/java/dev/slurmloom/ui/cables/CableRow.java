package dev.slurmloom.ui.cables;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One cable as the table shows it.
 *
 * @param from the end that is shown first
 * @param inDump what the last dump says of it; empty if there is none
 * @param differs whether that is a difference
 * @param planned false for a cable that only the dump has
 */
record CableRow(
    Cable cable,
    CableEnd from,
    Device fromDevice,
    CableEnd to,
    Device toDevice,
    String inDump,
    boolean differs,
    boolean planned) {
  /** Finds a cable again after edits, which move its row. Cables without ports may share these. */
  record Ends(String network, CableEnd a, CableEnd b) {
    static Set<Ends> of(Collection<Cable> cables) {
      return cables.stream().map(Ends::of).collect(Collectors.toSet());
    }

    static Ends of(Cable cable) {
      return new Ends(cable.network(), cable.a(), cable.b());
    }
  }

  static CableRow of(
      Cabling cabling,
      Cable cable,
      CableEnd from,
      String inDump,
      boolean differs,
      boolean planned) {
    CableEnd to = cable.a().equals(from) ? cable.b() : cable.a();
    return new CableRow(
        cable, from, device(cabling, from), to, device(cabling, to), inDump, differs, planned);
  }

  private static Device device(Cabling cabling, CableEnd end) {
    return cabling.device(end.device()).orElseGet(() -> Device.of(end.device(), DeviceKind.HOST));
  }
}
