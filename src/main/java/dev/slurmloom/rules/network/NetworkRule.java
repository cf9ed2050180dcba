package dev.slurmloom.rules.network;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.FabricTable;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule on the real fabric. Many findings of it become one, since a dump may have hundreds. */
abstract class NetworkRule implements Rule {
  private static final int MOST_APART = 8;

  private final Description description;
  private final String several;

  /** {@code several} follows a number, as in "ports have more than one cable". */
  NetworkRule(Description description, String several) {
    this.description = description;
    this.several = several;
  }

  abstract void find(Subject subject, Cabling cabling, Consumer<Finding> findings);

  @Override
  public final Description description() {
    return description;
  }

  @Override
  public final void check(Subject subject, Consumer<Finding> findings) {
    List<Finding> found = new ArrayList<>();
    Cabling cabling = subject.cluster().cabling();
    if (!cabling.isEmpty() || !cabling.faults().isEmpty()) {
      find(subject, cabling, found::add);
    }
    if (found.size() <= MOST_APART) {
      found.forEach(findings);
      return;
    }
    List<String> messages = found.stream().map(Finding::message).toList();
    String first = Words.firstFew(messages, MOST_APART, each -> each, "; ");
    List<String> devices =
        found.stream().flatMap(each -> each.target().devices().stream()).distinct().toList();
    findings.accept(
        finding(Words.number(found.size()) + " " + several, first + ".")
            .at(found.getFirst().span())
            .onDevices(devices));
  }

  static @Nullable Span rowOf(Subject subject, Cable cable) {
    return FabricTable.row(subject.design(), FileRole.CABLES, cable.line()).orElse(null);
  }

  static @Nullable Span rowOf(Subject subject, Device device) {
    return FabricTable.row(subject.design(), FileRole.DEVICES, device.line()).orElse(null);
  }
}
