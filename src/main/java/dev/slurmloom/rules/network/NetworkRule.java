package dev.slurmloom.rules.network;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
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
    findings.accept(
        finding(
                Words.number(found.size()) + " " + several,
                Words.firstFew(
                        found.stream().map(Finding::message).toList(),
                        MOST_APART,
                        each -> each,
                        "; ")
                    + ".")
            .at(found.getFirst().span())
            .onDevices(
                found.stream()
                    .flatMap(each -> each.target().devices().stream())
                    .distinct()
                    .toList()));
  }

  static @Nullable Span rowOf(Subject subject, Cable cable) {
    return row(subject, FileRole.CABLES, cable.line());
  }

  static @Nullable Span rowOf(Subject subject, Device device) {
    return row(subject, FileRole.DEVICES, device.line());
  }

  private static @Nullable Span row(Subject subject, FileRole table, int line) {
    return subject
        .design()
        .file(table)
        .map(DesignFile::source)
        .map(source -> source.span(source.lineStart(line), source.lineStart(line)))
        .orElse(null);
  }

  /** Such as "leaf1 port 3 (A01, 42)". */
  static String placed(Cabling cabling, CableEnd end) {
    String place = cabling.device(end.device()).map(Device::place).orElse("");
    return end + (place.isEmpty() ? "" : " (" + place + ")");
  }
}
