package dev.slurmloom.report;

import dev.slurmloom.export.verify.Drift;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.Collection;

/** What {@code verify} prints: the hosts, by how their files compare with the export's. */
public final class DriftText {
  private DriftText() {}

  public static String of(Drift drift, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    drift
        .hosts()
        .forEach(
            (status, hosts) -> {
              String label = status.label() + " (" + Words.number(hosts.size()) + "):";
              out.append(
                      status == Drift.Status.CURRENT ? terminal.green(label) : terminal.red(label))
                  .append(line(" ", hosts));
            });
    drift.details().forEach((fault, hosts) -> out.append(line("  " + fault + ": ", hosts)));
    if (!drift.strangers().isEmpty()) {
      out.append(
          line(
              "not in the manifest (" + Words.number(drift.strangers().size()) + "): ",
              drift.strangers()));
    }
    return out.toString();
  }

  private static String line(String lead, Collection<String> hosts) {
    return Terminal.plain(lead + Hostlist.fold(hosts)) + "\n";
  }
}
