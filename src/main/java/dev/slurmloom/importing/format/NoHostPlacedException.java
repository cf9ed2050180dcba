package dev.slurmloom.importing.format;

import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.stream.Collectors;

/** A dump or table none of whose hosts can go on a leaf. */
public final class NoHostPlacedException extends InputException {
  private static final long serialVersionUID = 1L;

  private final transient List<ImportRemark> remarks;

  NoHostPlacedException(String path, List<ImportRemark> remarks) {
    super(path + ": " + cause(remarks));
    this.remarks = remarks;
  }

  /** Where each of them went instead. */
  public List<ImportRemark> remarks() {
    return remarks;
  }

  private static String cause(List<ImportRemark> remarks) {
    String unknown = subjects(remarks, ImportRemark.Kind.UNKNOWN_HOST);
    if (!unknown.isEmpty()) {
      return "none of its hosts ("
          + unknown
          + ") is a node of slurm.conf; match their names with a node-name map or a host name"
          + " pattern";
    }
    if (!subjects(remarks, ImportRemark.Kind.FILTERED).isEmpty()) {
      return "the filters leave no named host";
    }
    String unnamed = subjects(remarks, ImportRemark.Kind.UNNAMED);
    return unnamed.isEmpty()
        ? "it shows no host that is cabled to a switch"
        : "no adapter's description names a host ("
            + unnamed
            + "); give a node-name map or a host name pattern";
  }

  private static String subjects(List<ImportRemark> remarks, ImportRemark.Kind kind) {
    return Words.brief(
        remarks.stream()
            .filter(remark -> remark.kind() == kind)
            .map(ImportRemark::subject)
            .distinct()
            .limit(20)
            .collect(Collectors.joining(", ")));
  }
}
