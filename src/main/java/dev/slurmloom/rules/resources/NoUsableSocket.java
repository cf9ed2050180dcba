package dev.slurmloom.rules.resources;

import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.function.Consumer;

final class NoUsableSocket implements Rule {
  @Override
  public Description description() {
    return new Description(
        "no-usable-socket",
        Severity.FATAL,
        "Jobs get whole sockets, and every socket has a reserved core",
        """
        Under CR_Socket a socket with a core in CoreSpecCount or CpuSpecList is lost to jobs, and slurmctld stops if \
        a node has no other. From 23.02 CoreSpecCount takes a core from each socket in turn. Reserve cores of one \
        socket with CpuSpecList, schedule by CR_Core, or set AllowSpecResourcesUsage=YES.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (!subject.release().has(Behaviour.SOCKET_MUST_BE_USABLE)
        || !cluster.selectType().startsWith("cons_")
        || !cluster.settings().mentions("SelectTypeParameters", "CR_Socket")
        || cluster
            .settings()
            .text("AllowSpecResourcesUsage")
            .orElse("")
            .matches("(?i)yes|up|true|1")) {
      return;
    }
    subject.nodes().runs().stream()
        .filter(group -> touchesEverySocket(group, subject.release()))
        .map(group -> group.attributes().pair("CpuSpecList", "CoreSpecCount").orElseThrow())
        .distinct()
        .forEach(
            pair ->
                findings.accept(
                    finding(
                            Words.brief(pair.toString())
                                + " leaves no whole socket for jobs under CR_Socket",
                            "slurmctld will not start. It logs that the node's \"configuration"
                                + " doesn't allow to run jobs\".")
                        .at(pair.span())));
  }

  private static boolean touchesEverySocket(NodeGroup group, Release release) {
    Hardware node = group.hardware();
    int count = NodeCapacity.of(group).reservedCores();
    long sockets =
        group
            .attributes()
            .text("CpuSpecList")
            .map(
                list ->
                    NodeCapacity.coresOf(list, node).stream()
                        .map(core -> core / node.coresPerSocket())
                        .distinct()
                        .count())
            .orElse(
                (long)
                    (release.has(Behaviour.RESERVED_CORES_SPREAD)
                        ? count
                        : Math.ceilDiv(count, node.coresPerSocket())));
    return sockets >= node.sockets();
  }
}
