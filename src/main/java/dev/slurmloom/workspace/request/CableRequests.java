package dev.slurmloom.workspace.request;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.text.Words;
import java.util.List;

/** Requests about single cables. An end is DEVICE, for any of its ports, or DEVICE:PORT. */
public final class CableRequests {
  private CableRequests() {}

  /**
   * A cable that joins the two ends will do, so a second one between two devices needs its ports.
   */
  public static Request add(String one, String other, String network, String speed) {
    return names -> {
      CableEnd a = end(names, one);
      CableEnd b = end(names, other);
      double gbps = TypedEdits.speed(speed);
      List<Cable> held = between(names, a, b, network);
      if (held.isEmpty()) {
        return List.of(CableEdits.lay(network, a, b, gbps));
      }
      return gbps == 0 || held.stream().anyMatch(cable -> cable.gbps() == gbps)
          ? List.of()
          : List.of(TypedEdits.setSpeed(List.of(only(held, "name a port")), speed));
    };
  }

  /**
   * @param other empty for wherever the cable leads
   */
  public static Request remove(String one, String other, String network, boolean all) {
    return names -> {
      List<Cable> held = between(names, end(names, one), end(names, other), network);
      if (held.isEmpty()) {
        names.remark(
            "There is no cable "
                + (other.isEmpty() ? "at " + one : "between " + one + " and " + other)
                + ".");
        return List.of();
      }
      return List.of(
          CableEdits.remove(all ? held : List.of(only(held, "name a port, or give --all"))));
    };
  }

  /** The cable is named by the end that stays, which is still its name afterwards. */
  public static Request move(String staying, String to, String network) {
    return names -> {
      CableEnd fixed = end(names, staying);
      CableEnd target = end(names, to);
      List<Cable> held = between(names, fixed, new CableEnd("", ""), network);
      if (held.isEmpty()) {
        throw new EditRefused("There is no cable at " + fixed + ".");
      }
      Cable cable = only(held, "name a port");
      if (target.device().isEmpty() || target.device().equals(fixed.device())) {
        throw new EditRefused("A cable joins two devices.");
      }
      if (fits(cable.awayFrom(fixed.device()), target)) {
        return List.of();
      }
      if (target.port().isEmpty()) {
        return List.of(CableEdits.replug(cable, fixed.device(), target.device()));
      }
      String on =
          CableEdits.networkOf(
              names.cluster().cabling(), cable.network(), List.of(target.device()));
      return List.of(
          CableEdits.replace(
              List.of(cable),
              now ->
                  now.a().device().equals(fixed.device())
                      ? now.on(on).withEnds(now.a(), target)
                      : now.on(on).withEnds(target, now.b())));
    };
  }

  /** A device's own name may hold a colon, as that of a switch in a dump does. */
  private static CableEnd end(NameLookup names, String written) {
    int colon = written.lastIndexOf(':');
    return colon < 0 || names.cluster().cabling().device(written).isPresent()
        ? new CableEnd(written, "")
        : new CableEnd(written.substring(0, colon), written.substring(colon + 1));
  }

  private static List<Cable> between(NameLookup names, CableEnd a, CableEnd b, String network) {
    return names.cluster().cabling().cablesOf(a.device()).stream()
        .filter(cable -> network.isEmpty() || cable.network().equals(network))
        .filter(cable -> fits(cable.at(a.device()), a) && fits(cable.awayFrom(a.device()), b))
        .toList();
  }

  private static boolean fits(CableEnd end, CableEnd asked) {
    return (asked.device().isEmpty() || asked.device().equals(end.device()))
        && (asked.port().isEmpty() || asked.port().equals(end.port()));
  }

  private static Cable only(List<Cable> cables, String remedy) {
    if (cables.size() > 1) {
      throw NameLookup.several(
          "That could mean " + Words.count(cables.size(), "cable") + "; " + remedy,
          cables.stream().map(cable -> cable.network() + ": " + cable).toList());
    }
    return cables.getFirst();
  }
}
