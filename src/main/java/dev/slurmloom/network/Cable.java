package dev.slurmloom.network;

/**
 * One cable of a network.
 *
 * @param gbps 0 if it is not known, and so for {@code metres}
 * @param line where it is listed, from 1. It tells apart cables that are otherwise alike, and is 0
 *     for one that is not listed yet
 */
public record Cable(
    String network, CableEnd a, CableEnd b, double gbps, double metres, String label, int line) {
  public static Cable between(String network, CableEnd a, CableEnd b, double gbps) {
    return new Cable(network, a, b, gbps, 0, "", 0);
  }

  public boolean touches(String device) {
    return a.device().equals(device) || b.device().equals(device);
  }

  /** The end at one of its two devices. */
  public CableEnd at(String device) {
    return a.device().equals(device) ? a : b;
  }

  /** The end that is not at this device. */
  public CableEnd awayFrom(String device) {
    return a.device().equals(device) ? b : a;
  }

  /** The device at the other end. */
  public String peerOf(String device) {
    return awayFrom(device).device();
  }

  public Cable withEnds(CableEnd newA, CableEnd newB) {
    return new Cable(network, newA, newB, gbps, metres, label, line);
  }

  public Cable on(String otherNetwork) {
    return new Cable(otherNetwork, a, b, gbps, metres, label, line);
  }

  public Cable withGbps(double speed) {
    return new Cable(network, a, b, speed, metres, label, line);
  }

  public Cable withMetres(double length) {
    return new Cable(network, a, b, gbps, length, label, line);
  }

  public Cable withLabel(String text) {
    return new Cable(network, a, b, gbps, metres, text, line);
  }

  public Cable onLine(int number) {
    return new Cable(network, a, b, gbps, metres, label, number);
  }

  @Override
  public int hashCode() {
    return line > 0 ? line : 31 * a.hashCode() + b.hashCode();
  }

  @Override
  public String toString() {
    return a + " to " + b;
  }
}
