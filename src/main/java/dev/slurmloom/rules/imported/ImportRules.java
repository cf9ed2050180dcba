package dev.slurmloom.rules.imported;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Rule.Description;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.imported.ImportRemark.Kind;
import dev.slurmloom.text.Words;
import java.util.List;

/** The rules of this package. */
public final class ImportRules {
  public static final List<Rule> ALL =
      List.of(
          new UnknownHosts(),
          new AboveHardware(),
          new ImportRemarkRule(
              new Description(
                  "unplaced-adapters",
                  Severity.WARNING,
                  "An import could not place some adapters",
                  """
                  An adapter still has its factory description, calls itself localhost, or has no cable to a switch, so its host is on no leaf. Name it in a node-name map, or with a host name pattern, and import again. This is only a note once every node of slurm.conf has a leaf.\
                  """),
              List.of(Kind.UNNAMED, Kind.UNCABLED),
              remarks ->
                  "The import set aside "
                      + Words.count(remarks.size(), "adapter")
                      + " with no host name or no switch",
              "Left out of the topology"),
          new ImportRemarkRule(
              new Description(
                  "partial-dump",
                  Severity.WARNING,
                  "An imported dump stops short of some switches",
                  """
                  Cables lead to switches whose own ports the dump does not list, as when it was cut short or limited to a few hops. Hosts and links behind them are missing. Take the whole dump and import again. This is only a note once every node of slurm.conf has a leaf.\
                  """),
              List.of(Kind.UNLISTED_SWITCH),
              remarks ->
                  "The dump does not list the ports of " + Words.count(remarks.size(), "switch"),
              "Hosts may be missing behind"),
          new ImportRemarkRule(
              new Description(
                  "unanswered-ports",
                  Severity.WARNING,
                  "An imported dump has ports whose peer did not answer",
                  """
                  iblinkinfo prints "Port not available" for a port that is not down but whose peer it could not reach, as when a host hangs or is starting. The dump says nothing of that host or switch. Look at the port, take the dump again and import it. This is only a note once every node of slurm.conf has a leaf.\
                  """),
              List.of(Kind.UNANSWERED_PORT),
              remarks -> "The dump has no peer for " + Words.count(remarks.size(), "live port"),
              "Nothing answered on"),
          new ImportRemarkRule(
              new Description(
                  "name-map-conflict",
                  Severity.WARNING,
                  "A node-name map gives one GUID several names",
                  """
                  The first name counts, as it does for the InfiniBand tools. If the adapter has moved to another host, delete the older line and import again. This is only a note once every node of slurm.conf has a leaf.\
                  """),
              List.of(Kind.SECOND_NAME),
              remarks ->
                  "The node-name map has "
                      + Words.count(remarks.size(), "name")
                      + " for a GUID that it has already named",
              "Not used"),
          new ImportRemarkRule(
              new Description(
                  "uneven-cabling",
                  Severity.INFO,
                  "A node is cabled unlike the others of its leaf",
                  """
                  Leaves that serve nearly the same nodes were merged into one. The odd node lacks a cable to one of them, or has one to another leaf, which usually means that a cable is out or misplaced. It was put on the leaf to which it has most bandwidth.\
                  """),
              List.of(Kind.UNEVEN),
              remarks -> "Cabled unlike their neighbours: " + named(remarks),
              "A cable may be out or misplaced"),
          new ImportRemarkRule(
              new Description(
                  "storage-rail",
                  Severity.INFO,
                  "Some switches look like a storage rail",
                  """
                  A switch has a further cable to the nodes of several leaves, or from a fabric of its own, as a storage network does. It would hide which nodes are close together, so it was not taken for their leaf. If the choice was wrong, import again with a filter for the adapters or switches to leave out.\
                  """),
              List.of(Kind.STORAGE_RAIL),
              remarks -> "Taken for a storage rail: " + named(remarks),
              "Not used as leaves"),
          new ImportRemarkRule(
              new Description(
                  "filtered-devices",
                  Severity.INFO,
                  "An import's filters left devices out",
                  """
                  Adapters or switches matched a filter of the import. They are listed so that a filter which matches too much can be seen.\
                  """),
              List.of(Kind.FILTERED),
              remarks -> "The import's filters left out " + Words.count(remarks.size(), "device"),
              "Left out of the topology"));

  private ImportRules() {}

  private static String named(List<ImportRemark> remarks) {
    return Words.brief(Hostlist.fold(ImportRemark.subjects(remarks)));
  }
}
