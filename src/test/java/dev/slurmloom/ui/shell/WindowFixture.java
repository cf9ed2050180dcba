package dev.slurmloom.ui.shell;

import static java.util.stream.Collectors.joining;

import dev.slurmloom.disk.Folders;
import dev.slurmloom.ui.PaneFixture;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** The whole window, with its state in a temporary folder. */
public abstract class WindowFixture extends PaneFixture {
  @TempDir protected Path root;

  /** Before the folder goes, so that nothing is written to it meanwhile. */
  @AfterEach
  void quit() {
    settle();
    interact(session::close);
    run("quit");
  }

  @Override
  protected Parent content() {
    return new MainWindow(session, actions, stage, root.resolve("state"));
  }

  protected Path openCopyOf(String sample) {
    Path copy = Folders.copyOfSample(sample, root);
    interact(() -> session.events().openRequests().send(List.of(copy)));
    settle();
    return copy;
  }

  protected void keys(KeyCode... together) {
    push(together);
    settle();
  }

  protected void click(String query) {
    clickOn(query);
    settle();
  }

  protected void fillIn(String query, String text) {
    clickOn(query).push(KeyCode.SHORTCUT, KeyCode.A).write(text);
  }

  /** The texts of the labels and buttons that can be seen, in any window. */
  protected String shown() {
    settle();
    return onUi(
        () ->
            lookup(node -> node instanceof Labeled && NodeQueryUtils.isVisible().test(node))
                .queryAllAs(Labeled.class)
                .stream()
                .map(Labeled::getText)
                .collect(joining("\n")));
  }

  protected void await(Callable<Boolean> condition) throws TimeoutException {
    WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, condition);
  }
}
