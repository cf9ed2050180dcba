package dev.slurmloom.export.manifest;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.SourceText;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The bytes of manifest.json. */
public final class ManifestFormat {
  private static final int VERSION = 2;

  private final SourceText source;

  private ManifestFormat(SourceText source) {
    this.source = source;
  }

  public static String write(Manifest manifest) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("schemaVersion", VERSION);
    if (manifest.members().isEmpty()) {
      json.put("cluster", manifest.name());
    } else {
      json.put("federation", manifest.name());
      json.put("members", manifest.members());
    }
    manifest.release().ifPresent(release -> json.put("release", release.label()));
    json.put("configless", manifest.hosts().stream().anyMatch(Manifest.Entry::isServed));
    json.put("directory", manifest.directory());
    json.put("files", manifest.files().stream().map(ManifestFormat::toJson).toList());
    json.put("absent", manifest.absent());
    json.put(
        "dropped", manifest.leftBehind().files().stream().map(ManifestFormat::toJson).toList());
    json.put("formerControllers", manifest.leftBehind().controllers());
    json.put("deploy", List.copyOf(manifest.deploy().keySet()));
    json.put("deployHashes", manifest.deploy());
    json.put("hosts", manifest.hosts().stream().map(ManifestFormat::toJson).toList());
    return Json.write(json);
  }

  private static Map<String, Object> toJson(Manifest.Item file) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("path", file.path());
    json.put("target", file.target());
    json.put("sha256", file.sha256());
    json.put("bytes", file.bytes());
    json.put("mode", file.access().mode());
    json.put("owner", file.access().owner());
    if (!file.includedBy().isEmpty()) {
      json.put("includedBy", file.includedBy());
    }
    if (file.neverServed()) {
      json.put("neverServed", true);
    }
    return json;
  }

  private static Map<String, Object> toJson(Manifest.Entry host) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", host.name());
    if (!host.hostname().equals(host.name())) {
      json.put("hostname", host.hostname());
    }
    json.put("address", host.address());
    json.put("roles", host.roleWords());
    json.put("release", host.release());
    json.put("files", host.files());
    if (host.isServed()) {
      json.put("served", host.served());
    }
    if (!host.state().isEmpty()) {
      json.put("state", host.state());
    }
    return json;
  }

  /**
   * Throws {@link InputException} for anything but a known version, so that it is never replaced.
   */
  public static Manifest read(SourceText source) {
    return new ManifestFormat(source).manifest(Json.read(source, Object.class));
  }

  private Manifest manifest(Object json) {
    if (!(json instanceof Map<?, ?> top)
        || !(top.get("schemaVersion") instanceof Integer version)
        || version < 1) {
      throw refusal("it has no \"schemaVersion\"");
    }
    if (version > VERSION) {
      throw new InputException(
          source.path()
              + ": schemaVersion "
              + version
              + " is newer than this slurmloom, which reads version "
              + VERSION
              + "; upgrade slurmloom");
    }
    List<Manifest.Item> files = objects(top, "files").map(this::item).toList();
    return new Manifest(
        text(top, top.containsKey("federation") ? "federation" : "cluster"),
        Release.parse(text(top, "release", "")),
        text(top, "directory", directoryOf(files)),
        files,
        texts(top, "absent"),
        new LeftBehind(
            top.containsKey("dropped")
                ? objects(top, "dropped").map(this::item).toList()
                : List.of(),
            texts(top, "formerControllers")),
        objects(top, "hosts").map(this::entry).toList(),
        deploy(top),
        texts(top, "members"));
  }

  /** Version 1 does not state it. */
  private static String directoryOf(List<Manifest.Item> files) {
    return files.stream()
        .filter(file -> FileRole.named(file.path()).isPresent())
        .filter(file -> file.target().endsWith("/" + file.path()))
        .map(file -> file.target().substring(0, file.target().lastIndexOf('/')))
        .findFirst()
        .orElse("/etc/slurm");
  }

  private Manifest.Item item(Map<?, ?> json) {
    return new Manifest.Item(
        text(json, "path"),
        text(json, "target"),
        text(json, "sha256"),
        json.get("bytes") instanceof Number size ? size.longValue() : 0,
        new HostAccess(
            text(json, "mode", HostAccess.PUBLIC.mode()),
            text(json, "owner", HostAccess.PUBLIC.owner())),
        texts(json, "includedBy"),
        Boolean.TRUE.equals(json.get("neverServed")));
  }

  private SortedMap<String, String> deploy(Map<?, ?> top) {
    Map<?, ?> hashes = top.get("deployHashes") instanceof Map<?, ?> given ? given : Map.of();
    SortedMap<String, String> deploy = new TreeMap<>();
    texts(top, "deploy").forEach(path -> deploy.put(path, text(hashes, path, "")));
    return deploy;
  }

  private Manifest.Entry entry(Map<?, ?> json) {
    String name = text(json, "name");
    List<String> roles = texts(json, "roles");
    return new Manifest.Entry(
        name,
        text(json, "hostname", name),
        text(json, "address", name),
        Arrays.stream(HostRole.values()).filter(role -> roles.contains(role.word())).toList(),
        text(json, "release", ""),
        texts(json, "files"),
        texts(json, "served"),
        text(json, "state", ""));
  }

  private String text(Map<?, ?> json, String key) {
    if (json.get(key) instanceof String text) {
      return text;
    }
    throw refusal("\"" + key + "\" is missing or not text");
  }

  private String text(Map<?, ?> json, String key, String unset) {
    return json.containsKey(key) ? text(json, key) : unset;
  }

  private List<String> texts(Map<?, ?> json, String key) {
    return json.containsKey(key)
        ? list(json, key, String.class).map(String.class::cast).toList()
        : List.of();
  }

  private Stream<Map<?, ?>> objects(Map<?, ?> json, String key) {
    return list(json, key, Map.class).map(item -> (Map<?, ?>) item);
  }

  private Stream<?> list(Map<?, ?> json, String key, Class<?> type) {
    if (json.get(key) instanceof List<?> list && list.stream().allMatch(type::isInstance)) {
      return list.stream();
    }
    throw refusal("\"" + key + "\" is missing or not the list that it should be");
  }

  private InputException refusal(String cause) {
    return new InputException(source.path() + ": not the manifest of an export: " + cause);
  }
}
