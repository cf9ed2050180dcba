package dev.slurmloom.export.rollout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.SlurmProgram;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The deploy folder: scripts that are the same for every site, and this site's data for them. */
public final class RolloutFiles {
  public static final String FOLDER = "deploy/";

  private static final List<String> SCRIPTS =
      List.of(
          "steps.sh",
          "asking.sh",
          "host.sh",
          "controller.sh",
          "hostlist.awk",
          "facts.awk",
          "changes.awk",
          "jobs.awk",
          "clush.sh",
          "groups.conf",
          "ansible.sh",
          "playbook.yml",
          "step.yml");

  private static final String NOTHING = "-";

  private final Manifest manifest;
  private final RolloutHosts fleet;

  private RolloutFiles(Manifest manifest, RolloutHosts fleet) {
    this.manifest = manifest;
    this.fleet = fleet;
  }

  /** The texts by path in the export. */
  public static Map<String, String> of(
      Manifest manifest, RolloutHosts fleet, Cluster cluster, DaemonVersions versions) {
    RolloutFiles site = new RolloutFiles(manifest, fleet);
    Map<String, String> files = new TreeMap<>();
    SCRIPTS.forEach(name -> files.put(FOLDER + name, resource(name)));
    files.put(FOLDER + "changes.tsv", resource("/dev/slurmloom/release/changes.tsv"));
    files.put(FOLDER + "site.sh", site.settings(cluster, versions));
    files.put(FOLDER + "hosts.tsv", site.hosts());
    files.put(FOLDER + "files.tsv", site.files());
    files.put(FOLDER + "groups.yaml", HostGroups.forClusterShell(fleet));
    files.put(FOLDER + "inventory.yml", HostGroups.forAnsible(fleet, manifest.directory()));
    return files;
  }

  private String settings(Cluster cluster, DaemonVersions versions) {
    String releases =
        versions.daemons().stream().map(Release::label).collect(Collectors.joining(" "));
    return String.join(
        "\n",
        "# shellcheck shell=sh disable=SC2034",
        "directory=" + ShellWords.quoted(manifest.directory()),
        "configless=" + yesOrNo(cluster.isConfigless()),
        "# Used only while slurmctld does not answer.",
        "releases=" + ShellWords.quoted(releases),
        "# Whether an Include is relative to the file that holds it.",
        "nested_includes="
            + yesOrNo(!cluster.release().has(Behaviour.INCLUDE_RELATIVE_TO_SLURM_CONF)),
        "");
  }

  /** Name, host name, address, set, roles, and whether it is served; the primary before backups. */
  private String hosts() {
    Map<List<List<String>>, String> sets = new HashMap<>();
    fleet.batches().forEach(batch -> sets.put(batch.hosts().getFirst().needs(), batch.name()));
    return fleet.hosts(Manifest.Entry::takesPart).stream()
        .map(
            host ->
                row(
                    host.name(),
                    host.hostname(),
                    host.address(),
                    requireNonNull(sets.get(host.needs())),
                    String.join(",", host.roleWords()),
                    yesOrNo(host.isServed())))
        .collect(Collectors.joining());
  }

  /** What to do, on which sets, hash, mode, owner, readers, role, path in the export, target. */
  private String files() {
    StringBuilder rows = new StringBuilder();
    for (Manifest.Item file : manifest.files()) {
      rows.append(row("file", sets(batch -> batch.files().contains(file)), file));
    }
    fleet.batches().stream()
        .flatMap(batch -> batch.absent().stream())
        .distinct()
        .forEach(
            target ->
                rows.append(
                    row("overriding", sets(batch -> batch.absent().contains(target)), target)));
    for (Manifest.Item file : manifest.leftBehind().files()) {
      rows.append(row("dropped", sets(batch -> !batch.absent().contains(file.target())), file));
    }
    manifest
        .foreignNames()
        .forEach(name -> rows.append(row("foreign", NOTHING, manifest.directory() + "/" + name)));
    return rows.toString();
  }

  private String sets(Predicate<RolloutHosts.Batch> concerned) {
    List<String> names =
        fleet.batches().stream().filter(concerned).map(RolloutHosts.Batch::name).toList();
    return names.isEmpty() ? NOTHING : String.join(",", names);
  }

  private static String row(String kind, String sets, Manifest.Item file) {
    List<FileRole> roles =
        Stream.concat(Stream.of(file.path()), file.includedBy().stream())
            .flatMap(name -> FileRole.named(name).stream())
            .toList();
    boolean daemonsOnly =
        roles.stream().noneMatch(role -> role.readers().contains(SlurmProgram.COMMANDS));
    return row(
        kind,
        sets,
        file.sha256(),
        file.access().mode(),
        file.access().owner(),
        daemonsOnly ? "daemons" : "everyone",
        roles.isEmpty() ? "(script)" : roles.getFirst().fileName(),
        file.path(),
        file.target());
  }

  private static String row(String kind, String sets, String target) {
    String name = target.substring(target.lastIndexOf('/') + 1);
    return row(kind, sets, NOTHING, NOTHING, NOTHING, NOTHING, name, NOTHING, target);
  }

  private static String row(String... cells) {
    for (String cell : cells) {
      if (cell.isEmpty() || cell.chars().anyMatch(Character::isISOControl)) {
        throw new InputException(
            "\"" + cell + "\" is empty or holds a control character, so it cannot be rolled out.");
      }
    }
    return String.join("\t", cells) + "\n";
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(RolloutFiles.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String yesOrNo(boolean yes) {
    return yes ? "yes" : "no";
  }
}
