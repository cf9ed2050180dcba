package dev.slurmloom.rules.cabling;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A rule that reports remarks of some kinds as the import left them. */
record ImportRemarks(
    Description description,
    List<Remark.Kind> kinds,
    Function<List<Remark>, String> message,
    String lead)
    implements Rule {
  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<Remark> remarks =
        kinds.stream()
            .flatMap(kind -> Remark.stored(subject.design().notes(), kind).stream())
            .toList();
    if (!remarks.isEmpty()) {
      boolean noNodeMissing =
          subject.cluster().hasSlurmConf()
              && subject.analysis().standardFabric().unplaced().isEmpty();
      findings.accept(
          finding(message.apply(remarks), lead + ": " + Remark.list(remarks) + ".")
              .withSeverity(noNodeMissing ? Severity.INFO : description.severity())
              .onNodes(
                  Remark.subjects(remarks).stream()
                      .filter(name -> subject.nodes().indexOf(name) >= 0)
                      .toList())
              .withFix(Fix.unsafe(Remark.forget("Forget this remark", kinds))));
    }
  }
}
