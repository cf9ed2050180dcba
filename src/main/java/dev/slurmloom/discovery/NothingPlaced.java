package dev.slurmloom.discovery;

import dev.slurmloom.cluster.Words;
import dev.slurmloom.rules.cabling.Remark;
import dev.slurmloom.syntax.InputException;
import java.util.List;
import java.util.stream.Collectors;

/** A dump or table none of whose hosts can go on a leaf. */
public final class NothingPlaced extends InputException {
  private static final long serialVersionUID = 1L;

  private final transient List<Remark> remarks;

  NothingPlaced(String path, List<Remark> remarks) {
    super(path + ": " + cause(remarks));
    this.remarks = remarks;
  }

  /** Where each of them went instead. */
  public List<Remark> remarks() {
    return remarks;
  }

  private static String cause(List<Remark> remarks) {
    String unknown = subjects(remarks, Remark.Kind.UNKNOWN_HOST);
    if (!unknown.isEmpty()) {
      return "none of its hosts ("
          + unknown
          + ") is a node of slurm.conf; match their names with a node-name map or a host name"
          + " pattern";
    }
    if (!subjects(remarks, Remark.Kind.FILTERED).isEmpty()) {
      return "the filters leave no named host";
    }
    String unnamed = subjects(remarks, Remark.Kind.UNNAMED);
    return unnamed.isEmpty()
        ? "it shows no host that is cabled to a switch"
        : "no adapter's description names a host ("
            + unnamed
            + "); give a node-name map or a host name pattern";
  }

  private static String subjects(List<Remark> remarks, Remark.Kind kind) {
    return Words.brief(
        remarks.stream()
            .filter(remark -> remark.kind() == kind)
            .map(Remark::subject)
            .distinct()
            .limit(20)
            .collect(Collectors.joining(", ")));
  }
}
