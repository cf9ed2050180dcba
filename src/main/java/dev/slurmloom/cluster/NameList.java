package dev.slurmloom.cluster;

import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A host list value with its names, in expansion order.
 *
 * @param error why this release refuses the list; the names are then those that could still be read
 */
public record NameList(Pair pair, List<String> names, @Nullable HostlistException error) {}
