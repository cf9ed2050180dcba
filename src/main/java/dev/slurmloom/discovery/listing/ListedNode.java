package dev.slurmloom.discovery.listing;

import dev.slurmloom.release.Release;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node as scontrol or slurmd describes it.
 *
 * @param attributes as its line would have them; an empty value says that it has none
 * @param slurmd its release, where the listing tells
 */
public record ListedNode(
    String name,
    Map<String, String> attributes,
    List<String> partitions,
    @Nullable Release slurmd) {

  static final String MEMORY = "RealMemory";

  ListedNode withMemory(long mebibytes) {
    Map<String, String> changed = new LinkedHashMap<>(attributes);
    changed.put(MEMORY, Long.toString(mebibytes));
    return new ListedNode(name, changed, partitions, slurmd);
  }

  long number(String key, long otherwise) {
    String value = attributes.get(key);
    return value == null ? otherwise : Long.parseLong(value);
  }
}
