package dev.slurmloom.cluster.hosts;

import dev.slurmloom.release.Release;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * A node, controller, database or login host.
 *
 * @param hostname what the machine calls itself, which for a node may not be its name
 * @param release that of the first of its roles
 * @param node its position in the node table; -1 if it is not a node
 */
public record Host(
    String name, String hostname, String address, Set<HostRole> roles, Release release, int node) {

  Host with(HostRole role) {
    Set<HostRole> more = EnumSet.of(role);
    more.addAll(roles);
    return new Host(name, hostname, address, Collections.unmodifiableSet(more), release, node);
  }
}
