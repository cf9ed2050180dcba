package dev.slurmloom.importing.tree;

import dev.slurmloom.importing.dump.FabricDevice;
import dev.slurmloom.importing.dump.NodeNameMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the devices of a dump become hosts and switches.
 *
 * @param hostPattern found in an adapter's description; its first group, or else all that it
 *     matches, is the host's name
 * @param ignoredAdapters found in the description, mapped name or GUID of adapters to leave out
 * @param ignoredSwitches likewise for switches
 * @param keepDomain whether a name keeps its domain where no slurm.conf settles it
 */
public record ImportOptions(
    NodeNameMap names,
    @Nullable Pattern hostPattern,
    @Nullable Pattern ignoredAdapters,
    @Nullable Pattern ignoredSwitches,
    boolean keepDomain,
    CableOptions cables) {
  public static final ImportOptions NONE =
      new ImportOptions(NodeNameMap.EMPTY, null, null, null, false, CableOptions.NONE);

  /** With further entries in the map, which give way to those that it has. */
  public ImportOptions withNames(NodeNameMap more) {
    return new ImportOptions(
        names.then(more), hostPattern, ignoredAdapters, ignoredSwitches, keepDomain, cables);
  }

  public boolean ignores(FabricDevice device, String name) {
    Pattern filter = device.isSwitch() ? ignoredSwitches : ignoredAdapters;
    return filter != null
        && Stream.of(device.description(), name, device.address()).anyMatch(filter.asPredicate());
  }
}
