package dev.slurmloom.importing.state;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.importing.listing.NodesJson;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what sinfo or {@code scontrol show nodes} printed, as text or JSON. */
public final class StateReader {
  private StateReader() {}

  /**
   * Several listings add up, such as those of sinfo and sinfo -R.
   *
   * @param cluster tells nodes from other words where a table has no header
   * @param time when the oldest was saved or printed
   * @throws InputException if one of them is no such listing
   */
  public static StateListing read(List<SourceText> listings, Cluster cluster, Instant time) {
    ListedStates states = new ListedStates(cluster, time);
    for (SourceText listing : listings) {
      if (!readInto(states, listing)) {
        throw new InputException(
            listing.path()
                + (listing.raw().isBlank()
                    ? ": is empty. Give the output of sinfo or scontrol show nodes."
                    : ": is not the output of sinfo or scontrol show nodes with the state of this"
                        + " cluster's nodes"));
      }
    }
    return states.listing(
        listings.stream().map(SourceText::path).collect(Collectors.joining(", ")));
  }

  /** Whether a file is plainly sinfo's: its JSON, or a table with a header. */
  public static boolean isSinfo(SourceText file) {
    SourceText clean = Listing.skim(file);
    return NodesJson.isIn(clean)
        ? clean.raw().contains("\"sinfo\"")
        : clean
            .raw()
            .lines()
            .limit(100)
            .flatMap(line -> SinfoLayout.ofHeader(line).stream())
            .anyMatch(
                layout ->
                    layout.has(SinfoField.NODES)
                        && (layout.has(SinfoField.STATE) || layout.has(SinfoField.TIME)));
  }

  private static boolean readInto(ListedStates states, SourceText file) {
    // JSON may be one line that is longer than a listing's may be.
    SourceText clean = file.raw().startsWith("{\"") ? file : Listing.skim(file);
    if (NodesJson.isIn(clean)) {
      readJson(states, clean);
      return true;
    }
    List<Listing.Line> lines =
        Listing.skimLines(new ByteArrayInputStream(file.bytes()), file.path()).toList();
    if (ShownNodeStates.isIn(lines)) {
      new ShownNodeStates(states, file.path()).read(lines);
      return true;
    }
    boolean ended =
        lines.isEmpty()
            || file.raw()
                .substring(Math.max(0, file.raw().length() - 4))
                .matches("(?s).*[\r\n]\0*");
    return new SinfoTableReader(states, file.path(), ended ? -1 : (int) clean.raw().lines().count())
        .read(lines);
  }

  private static void readJson(ListedStates states, SourceText clean) {
    NodesJson json =
        NodesJson.read(
            clean,
            item -> {
              String place = item.place().toString();
              List<String> names =
                  Stream.of(item.text(item.isGroup() ? "/nodes/nodes" : "/name").split(","))
                      .filter(name -> !name.isEmpty())
                      .toList();
              String availability = item.text("/partition/partition/state");
              if (!availability.isEmpty()) {
                states.partition(item.text("/partition/name"), availability);
              }
              if (states.isOfCluster(item.text(item.isGroup() ? "/cluster" : "/cluster_name"))) {
                states.add(
                    names,
                    ListedStates.state(
                        StateWords.read(item.state()).orElse(Set.of(NodeCondition.UNKNOWN)),
                        item.text(item.isGroup() ? "/reason/description" : "/reason")),
                    place);
              }
            });
    json.cutShort().ifPresent(place -> states.cutShort(place.toString(), "the JSON breaks off"));
    json.time().ifPresent(states::madeAt);
  }
}
