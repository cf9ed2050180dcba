package dev.slurmloom.cli;

import dev.slurmloom.analysis.query.NodeQuery;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.report.NodeReport;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.StateFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "nodes", description = "Lists the nodes that match a query.")
final class NodesCommand extends Subcommand {
  enum Format {
    HOSTLIST,
    CSV,
    JSON
  }

  @Mixin private final DesignOptions options = new DesignOptions();
  @Mixin private final StateOption state = new StateOption();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder, a slurm.conf, a topology file or a foreign input. Several combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--where",
      paramLabel = "QUERY",
      description =
          "Terms that must all hold, such as 'gpu0* partition=gpu feature=a100 gres=gpu:a100"
              + " under=pod1 cpus>=64 memory<256G rack=B03 !state=drained'. Default: every node.")
  private List<String> queries = new ArrayList<>();

  @Option(names = "--format", paramLabel = "hostlist|csv|json", description = "Default: hostlist.")
  private Format format = Format.HOSTLIST;

  @Override
  public Integer call() {
    Snapshot snapshot = StateFiles.read(state.files()).applyTo(options.open(paths).snapshot());
    NodeQuery found = NodeQuery.answer(String.join(" ", queries), snapshot.analysis());
    if (!snapshot.cluster().nodesAreKnown()) {
      options.remark(
          "A missing include or a broken line may hide nodes; 'slurmloom check' says where.");
    }
    StateOption.remarkOn(snapshot, options);
    found.remarks().forEach(options::remark);
    NodeRows rows = new NodeRows(snapshot.analysis(), snapshot.cluster().topologies().standard());
    print(
        switch (format) {
          case HOSTLIST ->
              found.nodes().isEmpty()
                  ? ""
                  : Terminal.plain(rows.nodes().fold(found.nodes())) + "\n";
          case CSV -> Terminal.plain(NodeReport.table(rows, found.nodes().toArray(), ','));
          case JSON -> NodeReport.json(rows, found.nodes());
        });
    return ExitStatus.FINE;
  }
}
