package dev.slurmloom.diagram.device;

import dev.slurmloom.network.Cable;
import java.util.Set;

/**
 * What is painted over a picture of devices, and changes more often than it.
 *
 * @param selected switches and hosts, Slurm's nodes among them
 * @param lit if there are any, other hosts are faded
 */
public record DeviceMarks(Set<String> selected, Set<Cable> cables, Set<String> lit) {
  public static final DeviceMarks NONE = new DeviceMarks(Set.of(), Set.of(), Set.of());

  public boolean fades(String host) {
    return !lit.isEmpty() && !lit.contains(host);
  }
}
