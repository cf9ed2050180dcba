package dev.slurmloom.importing.listing;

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
 * @param ownMemory as it was listed, where the attributes have that of a like node with less
 */
public record ListedNode(
    String name,
    Map<String, String> attributes,
    List<String> partitions,
    @Nullable Release slurmd,
    long ownMemory) {

  public static final String MEMORY = "RealMemory";

  public ListedNode(
      String name,
      Map<String, String> attributes,
      List<String> partitions,
      @Nullable Release slurmd) {
    this(
        name, attributes, partitions, slurmd, Long.parseLong(attributes.getOrDefault(MEMORY, "1")));
  }

  public ListedNode withMemory(long mebibytes) {
    Map<String, String> changed = new LinkedHashMap<>(attributes);
    changed.put(MEMORY, Long.toString(mebibytes));
    return new ListedNode(name, changed, partitions, slurmd, ownMemory);
  }

  public long number(String key, long otherwise) {
    String value = attributes.get(key);
    return value == null ? otherwise : Long.parseLong(value);
  }
}
