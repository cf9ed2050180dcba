package dev.slurmloom.design.notes;

import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What slurmloom.json holds. Two are equal if they would be written alike.
 *
 * @param pluginWithFirstSwitch the TopologyPlugin that a new design holds back until it has a
 *     switch
 * @param accepted by rule, and then by key
 * @param readFrom the file as it was read, kept only if it has an ignored key to point at
 */
public record Notes(
    @Nullable String releaseLabel,
    ReleaseNotes versions,
    @Nullable String loginHosts,
    @Nullable String targetDirectory,
    @Nullable Boolean filesOnEveryHost,
    @Nullable String pluginWithFirstSwitch,
    NoteMap<TopologyNotes> topologies,
    NoteMap<NetworkNotes> networks,
    NoteMap<RackNotes> racks,
    NoteMap<NoteMap<Acceptance>> accepted,
    ImportNotes imported,
    @Nullable FederationNotes federation,
    OtherKeys other,
    @Nullable SourceText readFrom) {
  public static final String FILE_NAME = "slurmloom.json";
  public static final Notes EMPTY = read(Map.of(), null, new ArrayList<>());

  static final String RELEASE = "release";

  static Notes read(Map<?, ?> object, @Nullable SourceText source, List<IgnoredKey> ignored) {
    NoteReader json = new NoteReader(object, ignored);
    return new Notes(
        json.text(RELEASE),
        Objects.requireNonNullElse(
            json.section(ReleaseNotes.KEY, ReleaseNotes::read), ReleaseNotes.EMPTY),
        json.text(ReleaseNotes.LOGIN_HOSTS),
        json.text("targetDirectory"),
        json.flag("filesOnEveryHost"),
        json.text("pluginWithFirstSwitch"),
        json.map("topologies", (all, name) -> all.section(name, TopologyNotes::read)),
        json.map("networks", (all, name) -> all.section(name, NetworkNotes::read)),
        json.map("racks", (all, name) -> all.section(name, RackNotes::read)),
        json.map("accepted", (all, rule) -> all.section(rule, Notes::readAcceptances)),
        Objects.requireNonNullElse(json.section("imported", ImportNotes::read), ImportNotes.EMPTY),
        json.section(FederationNotes.KEY, FederationNotes::read),
        json.rest(),
        ignored.isEmpty() ? null : source);
  }

  private static NoteMap<Acceptance> readAcceptances(NoteReader ofRule) {
    return ofRule.entries((all, key) -> all.section(key, Acceptance::read));
  }

  SortedMap<String, @Nullable Object> json() {
    return other
        .with(RELEASE, releaseLabel)
        .with(ReleaseNotes.KEY, versions)
        .with(ReleaseNotes.LOGIN_HOSTS, loginHosts)
        .with("targetDirectory", targetDirectory)
        .with("filesOnEveryHost", filesOnEveryHost)
        .with("pluginWithFirstSwitch", pluginWithFirstSwitch)
        .with("topologies", topologies)
        .with("networks", networks)
        .with("racks", racks)
        .with("accepted", accepted)
        .with("imported", imported)
        .with(FederationNotes.KEY, federation)
        .entries();
  }

  /** The keys of a wrong type or letter case that no edit has since replaced. */
  public List<IgnoredKey> ignoredKeys() {
    List<IgnoredKey> ignored = new ArrayList<>();
    if (readFrom != null) {
      read(json(), null, ignored);
    }
    return ignored;
  }

  public boolean isEmpty() {
    return json().isEmpty();
  }

  /** slurmctld's release, if the design states it. */
  public Optional<Release> release() {
    return Optional.ofNullable(releaseLabel).flatMap(Release::parse);
  }

  public TopologyNotes topology(String name) {
    return topologies.get(name).orElse(TopologyNotes.EMPTY);
  }

  public NoteMap<Acceptance> acceptedOf(String rule) {
    return accepted.get(rule).orElse(NoteMap.empty());
  }

  public Notes withRelease(Release release) {
    return changed(copy -> copy.releaseLabel = release.label());
  }

  public Notes withVersions(UnaryOperator<ReleaseNotes> change) {
    return changed(copy -> copy.versions = change.apply(versions));
  }

  public Notes withLoginHosts(@Nullable String hostlist) {
    return changed(copy -> copy.loginHosts = hostlist);
  }

  public Notes withRollout(@Nullable String directory, boolean everyHost) {
    return changed(
        copy -> {
          copy.targetDirectory = directory;
          copy.filesOnEveryHost = everyHost ? true : null;
        });
  }

  public Notes withPluginWithFirstSwitch(@Nullable String plugin) {
    return changed(copy -> copy.pluginWithFirstSwitch = plugin);
  }

  public Notes withTopologies(UnaryOperator<NoteMap<TopologyNotes>> change) {
    return changed(copy -> copy.topologies = change.apply(topologies));
  }

  public Notes withTopology(String name, UnaryOperator<TopologyNotes> change) {
    return withTopologies(all -> all.with(name, change.apply(topology(name))));
  }

  /** Notes a network with its kind; null forgets it. */
  public Notes withNetwork(String name, @Nullable String kind) {
    OtherKeys kept = networks.get(name).map(NetworkNotes::other).orElse(OtherKeys.NONE);
    return changed(
        copy ->
            copy.networks =
                networks.with(name, kind == null ? null : new NetworkNotes(kind, kept)));
  }

  public Notes withRacks(UnaryOperator<NoteMap<RackNotes>> change) {
    return changed(copy -> copy.racks = change.apply(racks));
  }

  /** Null withdraws it. */
  public Notes withAcceptance(String rule, String key, @Nullable Acceptance acceptance) {
    return changed(
        copy -> copy.accepted = accepted.with(rule, acceptedOf(rule).with(key, acceptance)));
  }

  public Notes withImported(ImportNotes lists) {
    return changed(copy -> copy.imported = lists);
  }

  public Notes withFederation(FederationNotes joined) {
    return changed(copy -> copy.federation = joined);
  }

  /**
   * These notes without positions: what is left is all that resolving and checking can depend on.
   */
  public Notes withoutPositions() {
    Notes rest = this;
    for (String name : topologies.values().keySet()) {
      rest = rest.withTopology(name, TopologyNotes::withoutPositions);
    }
    return rest;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return this == object || (object instanceof Notes that && json().equals(that.json()));
  }

  @Override
  public int hashCode() {
    return json().hashCode();
  }

  private Notes changed(Consumer<Copy> change) {
    Copy copy = new Copy();
    change.accept(copy);
    return new Notes(
        copy.releaseLabel,
        copy.versions,
        copy.loginHosts,
        copy.targetDirectory,
        copy.filesOnEveryHost,
        copy.pluginWithFirstSwitch,
        copy.topologies,
        copy.networks,
        copy.racks,
        copy.accepted,
        copy.imported,
        copy.federation,
        other,
        readFrom);
  }

  /** The components that an edit can change, starting from their present values. */
  private final class Copy {
    @Nullable String releaseLabel = releaseLabel();
    ReleaseNotes versions = versions();
    @Nullable String loginHosts = loginHosts();
    @Nullable String targetDirectory = targetDirectory();
    @Nullable Boolean filesOnEveryHost = filesOnEveryHost();
    @Nullable String pluginWithFirstSwitch = pluginWithFirstSwitch();
    NoteMap<TopologyNotes> topologies = topologies();
    NoteMap<NetworkNotes> networks = networks();
    NoteMap<RackNotes> racks = racks();
    NoteMap<NoteMap<Acceptance>> accepted = accepted();
    ImportNotes imported = imported();
    @Nullable FederationNotes federation = federation();
  }
}
