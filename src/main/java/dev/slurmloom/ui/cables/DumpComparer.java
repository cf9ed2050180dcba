package dev.slurmloom.ui.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Keeps the last dump, and compares the cables with it again whenever they change. */
final class DumpComparer {
  /** A comparison, and the state of the cables that it holds for. */
  record Compared(Import dump, Cabling cabling, CableComparison comparison) {}

  private final Session session;
  private final LatestTask latest;
  private final ObjectProperty<Optional<Compared>> compared =
      new SimpleObjectProperty<>(Optional.empty());

  /** Counts the dumps that were asked for or dropped, so that a late result is ignored. */
  private int turn;

  DumpComparer(Session session) {
    this.session = session;
    latest = new LatestTask(session.tasks(), "Comparing with the dump");
    compared.subscribe(
        now ->
            session
                .view()
                .lastDumpProperty()
                .set(now.map(known -> known.comparison().asLastDump(known.dump().names()))));
    session.events().dumps().listen(this::compare);
    session.events().openings().listen(_ -> forget());
    session.snapshotProperty().subscribe((_, _) -> catchUp());
  }

  /** Shows the differences in the Cables pane, and on the picture. */
  private void compare(Import dump) {
    Cluster cluster = session.snapshot().cluster();
    int asked = ++turn;
    session
        .tasks()
        .run(
            "Comparing with " + dump.names(),
            () -> compare(dump, cluster),
            result -> {
              if (asked == turn) {
                show(result);
              }
            });
  }

  private void show(Compared result) {
    ViewState view = session.view();
    turn++;
    view.select(Selection.NONE);
    compared.set(Optional.of(result));
    List<String> networks = result.comparison().networks();
    if (!networks.isEmpty() && !networks.contains(view.network())) {
      view.networkProperty().set(networks.getFirst());
    }
    if (view.shown() == DesignView.TOPOLOGY) {
      view.shownProperty().set(DesignView.CABLING);
    }
    view.paneRequests().send(CablesPane.TITLE);
    catchUp();
  }

  private void catchUp() {
    Cluster cluster = session.snapshot().cluster();
    int asked = turn;
    compared
        .get()
        .filter(known -> !known.cabling().equals(cluster.cabling()))
        .ifPresent(
            known ->
                latest.run(
                    () -> compare(known.dump(), cluster),
                    result -> {
                      if (asked == turn) {
                        compared.set(Optional.of(result));
                        catchUp();
                      }
                    }));
  }

  private static Compared compare(Import dump, Cluster cluster) {
    return new Compared(
        dump, cluster.cabling(), CableComparison.of(cluster.cabling(), dump.cables(cluster)));
  }

  void forget() {
    turn++;
    compared.set(Optional.empty());
  }

  ObservableValue<Optional<Compared>> compared() {
    return compared;
  }
}
