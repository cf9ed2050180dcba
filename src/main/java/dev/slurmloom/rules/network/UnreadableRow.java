package dev.slurmloom.rules.network;

import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.FabricTable;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

/** A row of cables.csv or devices.csv that cannot be read. */
final class UnreadableRow extends NetworkRule {
  UnreadableRow() {
    super(
        new Description(
            "unreadable-fabric-row",
            Severity.ERROR,
            "A row of fabric/cables.csv or fabric/devices.csv cannot be read",
            """
            The row is kept as it is, but its cable or device counts for nothing until it is mended. A port such as 03-Jan was 1/3 before a spreadsheet took it for a date. Slurm never reads these files.\
            """),
        "rows of the fabric's tables cannot be read");
  }

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    for (FabricTable.Fault fault : cabling.faults()) {
      String cause = fault.cause().replaceFirst("\\.$", "");
      findings.accept(
          finding(
                  "Line " + fault.span().line() + " of " + fault.span().file() + ": " + cause,
                  "Every figure of the cabling leaves out what could not be read.")
              .at(fault.span()));
    }
  }
}
