package dev.slurmloom.network.tree;

/**
 * A cable from a switch to a node or another switch.
 *
 * @param place where it is plugged in, such as {@code leaf1 port 7}
 * @param peer empty for anything else
 * @param gbps 0 if it is not known
 */
public record SwitchCable(String switchName, String place, String peer, double gbps) {}
