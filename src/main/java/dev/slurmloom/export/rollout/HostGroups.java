package dev.slurmloom.export.rollout;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Json;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hosts by role and by set, for Ansible and for ClusterShell. They serve other work too. */
final class HostGroups {
  private HostGroups() {}

  static String forClusterShell(RolloutHosts fleet) {
    Map<String, List<Manifest.Entry>> groups = new LinkedHashMap<>();
    groups.put("all", fleet.hosts(_ -> true));
    Arrays.stream(HostRole.values()).forEach(role -> groups.put(role.word(), fleet.hosts(role)));
    groups.put("rollout", fleet.hosts(Manifest.Entry::takesPart));
    groups.put("served", fleet.hosts(Manifest.Entry::isServed));
    fleet.batches().forEach(batch -> groups.put(batch.name(), batch.hosts()));
    StringBuilder yaml =
        new StringBuilder(
            "# The hosts of manifest.json. The hosts of a set all need the same files.\nslurm:\n");
    groups.forEach(
        (name, hosts) -> {
          String list = Hostlist.fold(hosts.stream().map(Manifest.Entry::hostname).toList());
          yaml.append("  " + name + ": '" + list + "'\n");
        });
    return yaml.toString();
  }

  static String forAnsible(RolloutHosts fleet, String directory) {
    StringBuilder yaml =
        new StringBuilder(
            "# The hosts of manifest.json. !unsafe keeps a value from being read as a template.\n");
    // A JSON string is a YAML one too.
    yaml.append("all:\n  vars:\n    slurm_directory: !unsafe ")
        .append(Json.write(directory).strip())
        .append("\n  children:\n");
    for (HostRole role : HostRole.values()) {
      group(yaml, "    ", role.word(), fleet.hosts(role), true);
    }
    yaml.append("    slurm_rollout:\n      children:")
        .append(fleet.batches().isEmpty() ? " {}\n" : "\n");
    fleet.batches().forEach(batch -> group(yaml, "        ", batch.name(), batch.hosts(), false));
    return yaml.toString();
  }

  private static void group(
      StringBuilder yaml,
      String indent,
      String name,
      List<Manifest.Entry> hosts,
      boolean addresses) {
    yaml.append(indent + "slurm_" + name + ":\n" + indent + "  hosts:")
        .append(hosts.isEmpty() ? " {}\n" : "\n");
    for (Manifest.Entry host : hosts) {
      yaml.append(indent + "    \"" + host.name() + "\":");
      if (addresses && !host.address().equals(host.name())) {
        String address = "\"" + host.address() + "\"";
        yaml.append(" {ansible_host: " + address + ", slurm_address: " + address + "}");
      }
      yaml.append('\n');
    }
  }
}
