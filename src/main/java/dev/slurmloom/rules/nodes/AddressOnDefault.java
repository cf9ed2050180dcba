package dev.slurmloom.rules.nodes;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import java.util.List;
import java.util.function.Consumer;

final class AddressOnDefault implements Rule {
  private static final List<String> KEYS = List.of("NodeAddr", "NodeHostname", "BcastAddr");

  @Override
  public Description description() {
    return new Description(
        "address-on-default",
        Severity.FATAL,
        "NodeName=DEFAULT sets an address or a hostname",
        "NodeAddr, NodeHostname and BcastAddr cannot be inherited. Move them to the lines of the"
            + " nodes.");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfLine line : subject.cluster().conf().defaultLines()) {
      if (line.startsWith("NodeName")) {
        for (String key : KEYS) {
          line.pair(key)
              .map(
                  pair ->
                      finding(
                              key + " cannot stand on a DEFAULT line",
                              "slurmctld stops with \""
                                  + key
                                  + " not allowed with NodeName=DEFAULT\".")
                          .at(pair.span()))
              .ifPresent(findings);
        }
      }
    }
  }
}
