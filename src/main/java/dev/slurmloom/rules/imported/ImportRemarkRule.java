package dev.slurmloom.rules.imported;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A rule that reports remarks of some kinds as the import left them. */
record ImportRemarkRule(
    Description description,
    List<ImportRemark.Kind> kinds,
    Function<List<ImportRemark>, String> message,
    String lead)
    implements Rule {
  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<ImportRemark> remarks =
        kinds.stream()
            .flatMap(kind -> ImportRemark.stored(subject.design().notes(), kind).stream())
            .toList();
    if (!remarks.isEmpty()) {
      boolean noNodeMissing =
          subject.cluster().hasSlurmConf()
              && subject.analysis().standardFabric().unplaced().isEmpty();
      findings.accept(
          finding(message.apply(remarks), lead + ": " + ImportRemark.list(remarks) + ".")
              .withSeverity(noNodeMissing ? Severity.INFO : description.severity())
              .onNodes(
                  ImportRemark.subjects(remarks).stream()
                      .filter(name -> subject.nodes().indexOf(name) >= 0)
                      .toList())
              .withFix(Fix.unsafe(ImportRemark.forget("Forget this remark", kinds))));
    }
  }
}
