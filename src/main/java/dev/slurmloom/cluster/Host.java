package dev.slurmloom.cluster;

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
    String name, String hostname, String address, Set<Role> roles, Release release, int node) {
  public boolean is(Role role) {
    return roles.contains(role);
  }

  Host with(Role role) {
    Set<Role> more = EnumSet.of(role);
    more.addAll(roles);
    return new Host(name, hostname, address, Collections.unmodifiableSet(more), release, node);
  }
}
