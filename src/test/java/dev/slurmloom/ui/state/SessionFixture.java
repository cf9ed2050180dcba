package dev.slurmloom.ui.state;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.ui.FakePickers;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;

/** A session with no window. The test's own thread is its UI thread. */
abstract class SessionFixture {
  static final Design TWO_LEAVES =
      Designs.tree(
          "n[1-4]",
          """
          SwitchName=leaf1 Nodes=n[1-2]
          SwitchName=leaf2 Nodes=n[3-4]
          SwitchName=core Switches=leaf[1-2]
          """);

  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  final Session session = new Session(new FakePickers(), uiThread::add);
  final List<Throwable> failures = new ArrayList<>();

  @BeforeEach
  void openTwoLeaves() {
    session.events().failures().listen(failures::add);
    open(OpenedDesign.unsaved(TWO_LEAVES));
  }

  void open(OpenedDesign document) {
    session.show(document, Snapshot.of(document.design()));
  }

  /** Takes the results of background work until none is left. */
  void settle() throws InterruptedException {
    while (!session.tasks().running().isEmpty()) {
      requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "The work did not end").run();
    }
  }
}
