package dev.slurmloom.ui;

import dev.slurmloom.ui.state.FilePickers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** File dialogs that answer with what a test has lined up, and otherwise as if cancelled. */
public final class FakePickers implements FilePickers {
  private final Queue<Path> answers = new ConcurrentLinkedQueue<>();

  public void willAnswer(Path path) {
    answers.add(path);
  }

  @Override
  public List<Path> filesToOpen(String title) {
    return folder(title).stream().toList();
  }

  @Override
  public Optional<Path> folder(String title) {
    return Optional.ofNullable(answers.poll());
  }

  @Override
  public Optional<Path> fileToSave(String title, String suggestedName) {
    return folder(title);
  }
}
