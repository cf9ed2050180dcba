package dev.slurmloom.export;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.hostlist.Hostlist;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** ClusterShell's groups, and the scripts that do what the playbook does. */
final class ClusterShellFiles {
  private static final String CONF = "deploy/groups.conf";
  private static final String GROUPS = "deploy/groups.yaml";
  private static final String DRIVER = "deploy/clush.sh";
  private static final String ON_HOST = "deploy/host.sh";
  static final List<String> PATHS = List.of(CONF, GROUPS, DRIVER, ON_HOST);

  private static final String GROUPS_CONF =
      """
      # For nodeset and clush: --groupsconf deploy/groups.conf
      [Main]
      default: slurm
      autodir: $CFGDIR
      """;

  private ClusterShellFiles() {}

  static Map<String, String> of(Fleet fleet) {
    return Map.of(
        CONF, GROUPS_CONF,
        GROUPS, groups(fleet),
        DRIVER, Scripts.with("clush.sh", forClush(fleet)),
        ON_HOST, Scripts.with("host.sh", forHosts(fleet)));
  }

  private static String groups(Fleet fleet) {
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
        (name, hosts) ->
            yaml.append("  " + name + ": '" + Hostlist.fold(hostnames(hosts).toList()) + "'\n"));
    return yaml.toString();
  }

  private static String forClush(Fleet fleet) {
    return "directory="
        + Scripts.quoted(fleet.directory())
        + "\ncontrollers="
        + Scripts.quoted(
            hostnames(fleet.hosts(HostRole.CONTROLLER)).collect(Collectors.joining(" ")))
        + "\nsets="
        + Scripts.quoted(
            fleet.batches().stream().map(Fleet.Batch::name).collect(Collectors.joining(" ")))
        + "\n"
        + function(
            fleet,
            "pack",
            "$1",
            batch ->
                Stream.of(
                    "tar -cf - --no-unquote -- deploy/host.sh deploy/needs.sh "
                        + Scripts.quoted(batch.files().stream().map(Manifest.Item::path))));
  }

  private static String forHosts(Fleet fleet) {
    return "directory="
        + Scripts.quoted(fleet.directory())
        + "\n"
        + function(
            fleet,
            "each_file",
            "$set",
            batch ->
                batch.files().stream()
                    .map(
                        file ->
                            "\"$1\" "
                                + Scripts.quoted(
                                    Stream.of(
                                        file.sha256(),
                                        file.path(),
                                        file.target(),
                                        file.access().mode(),
                                        file.access().owner()))))
        + function(
            fleet,
            "each_absent",
            "$set",
            batch -> batch.absent().stream().map(path -> "\"$1\" " + Scripts.quoted(path)))
        + function(fleet, "served", "$set", batch -> Stream.of(String.valueOf(batch.served())));
  }

  /** A shell function that runs different commands for each set. */
  private static String function(
      Fleet fleet, String name, String set, Function<Fleet.Batch, Stream<String>> commands) {
    StringBuilder shell = new StringBuilder(name + "() {\n  case " + set + " in\n");
    for (Fleet.Batch batch : fleet.batches()) {
      shell.append("    ").append(batch.name()).append(")");
      commands.apply(batch).forEach(command -> shell.append("\n      ").append(command));
      shell.append(" ;;\n");
    }
    return shell.append("  esac\n}\n").toString();
  }

  private static Stream<String> hostnames(List<Manifest.Entry> hosts) {
    return hosts.stream().map(Manifest.Entry::hostname);
  }
}
