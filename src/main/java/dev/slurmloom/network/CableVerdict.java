package dev.slurmloom.network;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a dump says of one cable that is not as planned, in a few words.
 *
 * @param cable as planned, or as found if it is not planned
 * @param end where to go and look
 */
public record CableVerdict(Cable cable, CableEnd end, String text, boolean planned) {
  /** A swap gives one for each of its cables. */
  public static List<CableVerdict> of(List<CableDifference> differences, Cabling cabling) {
    return differences.stream().flatMap(difference -> of(difference, cabling)).toList();
  }

  private static Stream<CableVerdict> of(CableDifference difference, Cabling cabling) {
    return switch (difference) {
      case CableDifference.Missing(Cable cable) ->
          Stream.of(new CableVerdict(cable, atSwitch(cable, cabling), "missing", true));
      case CableDifference.Extra(Cable found) ->
          Stream.of(
              new CableVerdict(found, atSwitch(found, cabling), "found, but not planned", false));
      case CableDifference.Moved moved -> Stream.of(moved(moved, "found in ", cabling));
      case CableDifference.Swapped(var one, var other) ->
          Stream.of(moved(one, "swapped with ", cabling), moved(other, "swapped with ", cabling));
      case CableDifference.Slow(Cable cable, double gbps) ->
          Stream.of(
              new CableVerdict(
                  cable, atSwitch(cable, cabling), "runs at " + CableCells.speedLabel(gbps), true));
    };
  }

  private static CableVerdict moved(CableDifference.Moved moved, String how, Cabling cabling) {
    CableEnd to = moved.to();
    String where =
        to.device().equals(moved.from().device()) ? "port " + to.port() : cabling.placed(to);
    return new CableVerdict(moved.cable(), moved.from(), how + where, true);
  }

  private static CableEnd atSwitch(Cable cable, Cabling cabling) {
    return cabling.isSwitch(cable.a().device()) ? cable.a() : cable.b();
  }

  /** As it reads at one of its devices, where "port 3" must not seem to be that device's. */
  public String textAt(String device) {
    return device.equals(end.device()) ? text : "at " + end.device() + ", " + text;
  }

  /** Its other end. */
  public CableEnd far() {
    return cable.a().equals(end) ? cable.b() : cable.a();
  }
}
