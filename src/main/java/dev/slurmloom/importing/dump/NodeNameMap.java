package dev.slurmloom.importing.dump;

import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A node-name map as the InfiniBand tools take it: a GUID and a name on each line, or else an AWS
 * instance id and a name. Of several entries for one GUID the first counts.
 *
 * @param overruled the later entries that give a GUID another name
 */
public record NodeNameMap(Map<String, String> names, List<Entry> overruled) {
  /** A name for the device with this identifier. */
  public record Entry(String id, String name) {}

  public static final NodeNameMap EMPTY = new NodeNameMap(Map.of(), List.of());
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?i)(?:0x|[HSR]-|(?=\\p{XDigit}{16}))(\\p{XDigit}{1,16})\\s+(?:\"([^\"]*)\"|([^\"#\\s][^\"#]*))\\s*(?:#.*)?");

  /** An AWS instance and its node, in either order. */
  private static final Pattern INSTANCE =
      Pattern.compile(
          "(?:(%1$s)[\\s,;]++\"?([\\w.-]++)\"?|([\\w.-]++):?[\\s,;]++(%1$s))\\s*+(?:#.*)?"
              .formatted("i-\\p{XDigit}{8,17}+"));

  /** Whether a file starts as a map does. */
  public static boolean isOne(SourceText source) {
    return OutputLines.opening(source)
        .filter(line -> !line.startsWith("#"))
        .findFirst()
        .filter(ENTRY.asMatchPredicate().or(INSTANCE.asMatchPredicate()))
        .isPresent();
  }

  public static NodeNameMap read(List<SourceText> sources) {
    List<Entry> entries = new ArrayList<>();
    for (SourceText source : sources) {
      OutputLines.forEachClipped(
          source,
          line -> {
            Matcher entry = ENTRY.matcher(line.text());
            Matcher instance = INSTANCE.matcher(line.text());
            if (instance.matches()) {
              entries.add(
                  instance.group(1) == null
                      ? new Entry(instance.group(4), instance.group(3))
                      : new Entry(instance.group(1), instance.group(2)));
            } else if (entry.matches()) {
              entries.add(
                  new Entry(
                      FabricDevice.id(Long.parseUnsignedLong(entry.group(1), 16)),
                      Objects.requireNonNullElse(entry.group(2), entry.group(3)).strip()));
            } else if (!line.text().startsWith("#")) {
              throw line.unreadable("a GUID and a name, such as 0x0002c90300000001 \"node01\"");
            }
          });
    }
    return EMPTY.followedBy(entries);
  }

  /** This map with another after it. */
  public NodeNameMap then(NodeNameMap more) {
    List<Entry> entries = new ArrayList<>();
    more.names.forEach((id, name) -> entries.add(new Entry(id, name)));
    entries.addAll(more.overruled);
    return followedBy(entries);
  }

  private NodeNameMap followedBy(List<Entry> entries) {
    Map<String, String> all = new HashMap<>(names);
    Set<Entry> lost = new LinkedHashSet<>(overruled);
    for (Entry entry : entries) {
      if (!all.computeIfAbsent(entry.id(), _ -> entry.name()).equals(entry.name())) {
        lost.add(entry);
      }
    }
    return new NodeNameMap(all, List.copyOf(lost));
  }

  public Optional<String> nameOf(FabricDevice device) {
    return Optional.ofNullable(names.get(device.id()));
  }

  /** The name of the adapter on a cable, by its own GUID or its port's. */
  public Optional<String> nameOf(FabricDevice adapter, DumpedLink cable) {
    return nameOf(adapter)
        .or(() -> Optional.ofNullable(names.get(cable.peerPortId())))
        .or(() -> byPortGuid(adapter, cable));
  }

  /** Some dumps show only ports' GUIDs, which older adapters count up from their own. */
  private Optional<String> byPortGuid(FabricDevice adapter, DumpedLink cable) {
    OptionalLong guid = adapter.guid();
    boolean couldBePort =
        guid.isPresent()
            && adapter.id().equals(cable.peerPortId())
            && guid.getAsLong() % 4 == cable.peerPort();
    return couldBePort
        ? Optional.ofNullable(names.get(FabricDevice.id(guid.getAsLong() - cable.peerPort())))
        : Optional.empty();
  }
}
