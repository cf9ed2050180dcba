package dev.slurmloom.cluster.state;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What sinfo or scontrol said of a cluster at one time. It goes by name, and so outlives edits.
 *
 * @param source the file or command that it came from
 * @param partitionsUp whether each partition starts jobs, as far as the listing says
 * @param cutShort a sentence for each place where something is missing
 */
public record StateListing(
    String source,
    Instant time,
    Map<String, NodeState> nodes,
    Map<String, Boolean> partitionsUp,
    List<String> cutShort) {}
