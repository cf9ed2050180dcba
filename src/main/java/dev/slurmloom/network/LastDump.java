package dev.slurmloom.network;

import java.util.List;
import java.util.Set;

/**
 * How the cables of a design differ from the dump that it was last compared with.
 *
 * @param source the dump's file names
 * @param networks those that the dump covers. Nothing is known of the cables of any other
 * @param notCompared cables of those networks of which the dump says too little
 * @param remarks what could not be matched or compared
 */
public record LastDump(
    String source,
    Set<String> networks,
    List<CableDifference> differences,
    Set<Cable> notCompared,
    List<String> remarks) {}
