package dev.slurmloom.network;

import dev.slurmloom.hostlist.NaturalOrder;

/**
 * Where one end of a cable is plugged in.
 *
 * @param port as the site labels it, such as 17, 1/3 or mlx5_0; empty if it is not known
 */
public record CableEnd(String device, String port) implements Comparable<CableEnd> {
  @Override
  public int compareTo(CableEnd other) {
    int byDevice = NaturalOrder.compare(device, other.device);
    return byDevice != 0 ? byDevice : NaturalOrder.compare(port, other.port);
  }

  @Override
  public String toString() {
    return port.isEmpty() ? device : device + " port " + port;
  }
}
