package dev.slurmloom.export;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.design.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The inventory holds all that comes from the design, so the playbook is the same for everyone. */
final class AnsibleFiles {
  private static final String INVENTORY = "deploy/inventory.yml";
  private static final String PLAYBOOK = "deploy/playbook.yml";
  static final List<String> PATHS = List.of(INVENTORY, PLAYBOOK);

  private final StringBuilder yaml = new StringBuilder();

  private AnsibleFiles() {}

  static Map<String, String> of(Fleet fleet) {
    return Map.of(
        INVENTORY, new AnsibleFiles().inventory(fleet), PLAYBOOK, Scripts.fixed("playbook.yml"));
  }

  private String inventory(Fleet fleet) {
    line(
        0,
        "# The hosts of manifest.json, for playbook.yml. !unsafe keeps a value from being read as a"
            + " template.");
    line(0, "all:");
    line(1, "vars:");
    line(2, "slurm_directory: " + data(fleet.directory()));
    line(1, "children:");
    for (HostRole role : HostRole.values()) {
      line(2, "slurm_" + role.word() + ":");
      hosts(3, fleet.hosts(role), true);
    }
    line(2, "slurm_rollout:");
    line(3, fleet.batches().isEmpty() ? "children: {}" : "children:");
    fleet.batches().forEach(this::batch);
    return yaml.toString();
  }

  private void batch(Fleet.Batch batch) {
    line(4, "slurm_" + batch.name() + ":");
    line(5, "vars:");
    line(6, "slurm_served: " + batch.served());
    line(
        6,
        "slurm_absent: "
            + batch.absent().stream()
                .map(AnsibleFiles::data)
                .collect(Collectors.joining(", ", "[", "]")));
    line(6, batch.files().isEmpty() ? "slurm_files: []" : "slurm_files:");
    for (Manifest.Item file : batch.files()) {
      line(7, "- path: " + data(file.path()));
      line(8, "target: " + data(file.target()));
      line(8, "mode: " + data(file.access().mode()));
      line(8, "owner: " + data(file.access().owner()));
      line(8, "sha256: \"" + file.sha256() + "\"");
    }
    hosts(5, batch.hosts(), false);
  }

  private void hosts(int depth, List<Manifest.Entry> hosts, boolean withAddress) {
    line(depth, hosts.isEmpty() ? "hosts: {}" : "hosts:");
    for (Manifest.Entry host : hosts) {
      boolean differs = withAddress && !host.address().equals(host.name());
      line(
          depth + 1,
          "\""
              + host.name()
              + "\":"
              + (differs ? " {ansible_host: \"" + host.address() + "\"}" : ""));
    }
  }

  /** A JSON string is a YAML one too. */
  private static String data(String text) {
    return "!unsafe " + Json.write(text).strip();
  }

  private void line(int depth, String text) {
    yaml.repeat("  ", depth).append(text).append('\n');
  }
}
