package dev.slurmloom.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.EditRefused;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class BackgroundTasksTest extends SessionFixture {
  private final BackgroundTasks tasks = session.tasks();
  private final List<String> results = new ArrayList<>();

  @Test
  void aDialogsCancelSparesEarlierWork() throws Exception {
    tasks.run("Earlier", () -> "earlier", results::add);
    Runnable cancel = tasks.cancellerOfLaterWork();
    tasks.run("Later", () -> "later", results::add);
    cancel.run();
    settle();

    assertThat(results).containsExactly("earlier");
    assertThat(failures).isEmpty();
  }

  @Test
  void aRefusalGoesToTheCallerAndAFaultToTheWindow() {
    RuntimeException fault = new IllegalStateException("fault");
    for (RuntimeException failure : List.of(new EditRefused("refused"), fault)) {
      tasks.watch(
          CompletableFuture.<String>failedFuture(failure),
          results::add,
          refusal -> results.add(refusal.getMessage()));
    }

    assertThat(results).containsExactly("refused");
    assertThat(failures).containsExactly(fault);
  }

  @Test
  void ofRequestsInARowOnlyTheNewestIsShown() throws Exception {
    LatestTask latest = new LatestTask(tasks, "Laying out");
    List<String> begun = new CopyOnWriteArrayList<>();
    for (String request : List.of("first", "second", "third")) {
      latest.run(
          () -> {
            begun.add(request);
            return request;
          },
          results::add);
    }
    settle();

    assertThat(begun).containsExactly("first", "third");
    assertThat(results).containsExactly("third");
  }
}
