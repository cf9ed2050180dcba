package dev.slurmloom.benchmark;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.slurmloom.ui.FakePickers;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.shell.MainWindow;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The real window, at 1600x1000 with software rendering, and how its measures are printed. */
record BenchmarkWindow(Session session, Scene scene) {
  /** Opens the window, prints the heading of the table, and closes the window after the work. */
  static void run(Consumer<BenchmarkWindow> work) throws IOException {
    System.setProperty("prism.order", "sw");
    Platform.startup(() -> {});
    Path state = Files.createTempDirectory("slurmloom-benchmark");
    try {
      BenchmarkWindow window = onUi(() -> completedFuture(open(state)));
      System.out.println("design\tnodes\tmeasure\tsamples\tmedian\tp95");
      work.accept(window);
    } finally {
      Platform.exit();
      try (Stream<Path> files = Files.walk(state)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static BenchmarkWindow open(Path state) {
    Session session = new Session(new FakePickers(), Platform::runLater);
    Stage stage = new Stage();
    Scene scene =
        new Scene(new MainWindow(session, new Actions(session), stage, state), 1600, 1000);
    Theme.style(scene);
    stage.setScene(scene);
    stage.show();
    return new BenchmarkWindow(session, scene);
  }

  /** Prints a measure of one design as a tab-separated line of milliseconds. */
  static BiConsumer<String, Samples> printer(Path folder, Snapshot opened) {
    return (measure, samples) ->
        System.out.printf(
            Locale.ROOT,
            "%s\t%d\t%s\t%d\t%.1f\t%.1f%n",
            folder.getFileName(),
            opened.analysis().nodeCount(),
            measure,
            samples.size(),
            samples.percentile(50),
            samples.percentile(95));
  }

  /** Starts something on the UI thread, and waits for its end. */
  static <T> T onUi(Supplier<CompletableFuture<T>> work) {
    return completedFuture(work).thenComposeAsync(Supplier::get, Platform::runLater).join();
  }
}
