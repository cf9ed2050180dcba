package dev.slurmloom.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.hosts.Hosts;
import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.export.manifest.HashList;
import dev.slurmloom.export.manifest.LeftBehind;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.export.manifest.ManifestFormat;
import dev.slurmloom.export.rollout.FederationScript;
import dev.slurmloom.export.rollout.RolloutFiles;
import dev.slurmloom.export.rollout.RolloutHosts;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Sha256;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Everything that an export writes. The same design, after the same earlier export, gives the same
 * bytes.
 *
 * @param contents by path in the export
 * @param privateModes the modes of those that other users must not read, by path
 * @param manifests a cluster's, or that of each member of a federation
 * @param cautions what the admin should know before rolling it out, as sentences
 */
public record Bundle(
    SortedMap<String, SourceText> contents,
    Map<String, Set<PosixFilePermission>> privateModes,
    List<Manifest> manifests,
    List<String> cautions) {

  /** Whether a path in an export is a manifest's or a rollout's, and not one of Slurm's files. */
  public static boolean isGenerated(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return ("/" + path).endsWith("/" + RolloutFiles.FOLDER + name)
        || name.equals(Manifest.FILE_NAME)
        || name.equals(HashList.FILE_NAME);
  }

  /**
   * Throws {@link InputException} if the design cannot be laid out as an export.
   *
   * @param closed the modes of the design's files that other users cannot read, by path
   * @param earlier the manifest of the export that this one replaces
   */
  public static Bundle of(
      Design design,
      Cluster cluster,
      Map<String, Set<PosixFilePermission>> closed,
      Optional<Manifest> earlier) {
    ExportSettings settings = ExportSettings.of(design.notes());
    List<ExportedFile> shipments = ExportedFile.of(design, cluster.release(), settings.directory());
    if (shipments.isEmpty()) {
      throw new InputException(
          "The design has none of Slurm's files, so there is nothing to export.");
    }
    DaemonVersions versions = new DaemonVersions(cluster, design.notes());
    FileDistribution distribution = new FileDistribution(cluster, shipments, settings.everyHost());
    Manifest alone =
        new Manifest(
            cluster.name(),
            Optional.of(versions.slurmctld()),
            settings.directory(),
            shipments.stream()
                .map(
                    file ->
                        file.item(
                            Privacy.onHosts(
                                file,
                                closed.containsKey(file.file().path()),
                                distribution.isHandedOut(file),
                                cluster.settings())))
                .toList(),
            design.has(FileRole.TOPOLOGY_YAML)
                ? List.of()
                : List.of(settings.directory() + "/" + FileRole.TOPOLOGY_YAML.fileName()),
            LeftBehind.NOTHING,
            Hosts.of(cluster, versions).stream().map(distribution::entry).toList(),
            new TreeMap<>(),
            List.of());
    Manifest manifest = earlier.map(alone::following).orElse(alone);
    RolloutHosts fleet = new RolloutHosts(manifest, Servers.controllers(cluster.settings()));
    SortedMap<String, SourceText> contents =
        described(manifest, RolloutFiles.of(manifest, fleet, cluster, versions));
    for (ExportedFile shipment : shipments) {
      if (contents.put(
              shipment.path(), new SourceText(shipment.path(), shipment.file().source().raw()))
          != null) {
        throw new InputException(
            shipment.path() + ": an export has a file of its own by this name; rename yours.");
      }
    }
    return new Bundle(
        contents,
        privateModes(shipments, closed),
        List.of(manifest),
        cautions(shipments, distribution, fleet));
  }

  /** The export's group may not be the design's, so a secret is for its owner alone. */
  private static Map<String, Set<PosixFilePermission>> privateModes(
      List<ExportedFile> shipments, Map<String, Set<PosixFilePermission>> closed) {
    Map<String, Set<PosixFilePermission>> modes = new HashMap<>();
    for (ExportedFile file : shipments) {
      Set<PosixFilePermission> mode = closed.get(file.file().path());
      if (mode != null) {
        Set<PosixFilePermission> kept =
            EnumSet.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_WRITE);
        if (!FileSecrets.areIn(file.file().source())) {
          kept.addAll(mode);
        }
        modes.put(file.path(), kept);
      }
    }
    return modes;
  }

  /** A folder for each member, and the commands that join them. */
  public static Bundle ofFederation(String name, SequencedMap<String, Bundle> byFolder) {
    if (byFolder.isEmpty()) {
      throw new InputException(
          "Federation " + name + " has no members, so there is nothing to export.");
    }
    List<Manifest> manifests =
        byFolder.values().stream().flatMap(bundle -> bundle.manifests().stream()).toList();
    Manifest top =
        new Manifest(
            name,
            Optional.empty(),
            "",
            List.of(),
            List.of(),
            LeftBehind.NOTHING,
            List.of(),
            new TreeMap<>(),
            List.copyOf(byFolder.keySet()));
    SortedMap<String, SourceText> contents =
        described(
            top,
            Map.of(
                FederationScript.PATH,
                FederationScript.of(name, manifests.stream().map(Manifest::name).toList())));
    List<String> cautions = new ArrayList<>();
    List<String> sums = new ArrayList<>();
    Map<String, Set<PosixFilePermission>> modes = new HashMap<>();
    byFolder.forEach(
        (folder, bundle) -> {
          bundle
              .contents()
              .forEach(
                  (path, source) ->
                      contents.put(
                          folder + "/" + path, new SourceText(folder + "/" + path, source.raw())));
          bundle.privateModes().forEach((path, mode) -> modes.put(folder + "/" + path, mode));
          bundle.cautions().forEach(caution -> cautions.add(folder + ": " + caution));
          bundle
              .manifests()
              .getFirst()
              .files()
              .forEach(
                  file ->
                      sums.add(new HashList.Sum(file.sha256(), folder + "/" + file.path()).line()));
        });
    contents.put(HashList.FILE_NAME, SourceText.ofText(HashList.FILE_NAME, String.join("", sums)));
    return new Bundle(contents, modes, manifests, List.copyOf(cautions));
  }

  private static SortedMap<String, SourceText> described(
      Manifest manifest, Map<String, String> deploy) {
    Map<String, String> texts = new HashMap<>(deploy);
    SortedMap<String, String> hashes = new TreeMap<>();
    deploy.forEach((path, text) -> hashes.put(path, Sha256.sha256(text.getBytes(UTF_8))));
    texts.put(Manifest.FILE_NAME, ManifestFormat.write(manifest.withDeploy(hashes)));
    texts.put(HashList.FILE_NAME, HashList.write(manifest.files()));
    SortedMap<String, SourceText> contents = new TreeMap<>();
    texts.forEach((path, text) -> contents.put(path, SourceText.ofText(path, text)));
    return contents;
  }

  private static List<String> cautions(
      List<ExportedFile> shipments, FileDistribution distribution, RolloutHosts fleet) {
    List<String> cautions = new ArrayList<>();
    for (ExportedFile file : shipments) {
      file.linkedTo()
          .ifPresent(
              real ->
                  cautions.add(
                      file.path()
                          + " is a link, so it is installed at "
                          + real
                          + ". Each host needs the same link at "
                          + file.target()
                          + "."));
    }
    if (!distribution.unserved().isEmpty()) {
      cautions.add(
          "Configless mode cannot serve "
              + Words.brief(String.join(", ", distribution.unserved()))
              + ", so the hosts concerned get every file themselves.");
    }
    if (!fleet.unreachable().isEmpty()) {
      cautions.add(
          "The rollout leaves out "
              + Words.brief(String.join(", ", fleet.unreachable()))
              + ": not a name or address that ssh could use.");
    }
    return List.copyOf(cautions);
  }
}
