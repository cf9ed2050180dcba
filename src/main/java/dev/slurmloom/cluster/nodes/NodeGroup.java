package dev.slurmloom.cluster.nodes;

import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one NodeName line.
 *
 * @param nodes those that no earlier line defines
 * @param hostnames NodeHostname's list, which pairs with the names by position
 * @param addresses NodeAddr's list, likewise
 */
public record NodeGroup(
    LineAttributes attributes,
    NameList names,
    NodeSet nodes,
    Hardware hardware,
    @Nullable NameList hostnames,
    @Nullable NameList addresses) {

  public ConfLine line() {
    return attributes.line();
  }

  NodeGroup withNodes(NodeSet other) {
    return new NodeGroup(attributes, names, other, hardware, hostnames, addresses);
  }

  /** The group of a line that differs from this one only in its one name and address. */
  NodeGroup repeatedOn(ConfLine line, int node) {
    return new NodeGroup(
        new LineAttributes(line, attributes.defaults()),
        NameList.ofOne(line.head()),
        NodeSet.of(node),
        hardware,
        null,
        line.pair("NodeAddr").map(NameList::ofOne).orElse(null));
  }

  public List<String> features() {
    String written = attributes.pair("Feature", "Features").map(Pair::value).orElse("");
    return Arrays.stream(written.split(",")).filter(feature -> !feature.isEmpty()).toList();
  }

  /** Slurm takes lighter nodes first. */
  public long weight() {
    return attributes.number("Weight").orElse(1);
  }

  /** The line's State in upper case; DownNodes lines can override it. */
  public String state() {
    return attributes.text("State").orElse("UNKNOWN").toUpperCase(Locale.ROOT);
  }

  /** The hostname of the name at a position in the line's list. */
  public String hostname(int position) {
    return paired(hostnames, position).orElseGet(() -> names.names().get(position));
  }

  /** The address of the name at a position in the line's list. */
  public String address(int position) {
    return paired(addresses, position).orElseGet(() -> hostname(position));
  }

  /** A list that is too short repeats its last entry, as a single one serves all names. */
  private static Optional<String> paired(@Nullable NameList list, int position) {
    return list == null || list.names().isEmpty()
        ? Optional.empty()
        : Optional.of(list.names().get(Math.min(position, list.names().size() - 1)));
  }
}
