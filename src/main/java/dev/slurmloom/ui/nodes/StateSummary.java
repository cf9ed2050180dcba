package dev.slurmloom.ui.nodes;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.control.Hyperlink;

/**
 * One line for the status bar: what is out of service, the jobs that are left, and the data's age.
 */
public final class StateSummary extends Hyperlink {
  private static final Executor LATER =
      CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS, Platform::runLater);

  private final Session session;
  private final StateFeed feed;
  private boolean ticking;

  public StateSummary(Session session, StateFeed feed) {
    this.session = session;
    this.feed = feed;
    setId("state-summary");
    setMnemonicParsing(false);
    getStylesheets().add(Theme.sheet(StateSummary.class, "nodes.css"));
    managedProperty().bind(visibleProperty());
    setOnAction(_ -> session.view().paneRequests().send(NodesPane.TITLE));
    session.snapshotProperty().subscribe(_ -> update());
    feed.failureProperty().subscribe(this::update);
    feed.repeatingProperty().subscribe(this::update);
  }

  private void update() {
    Optional<ClusterNow> now = session.snapshot().analysis().now();
    boolean failed = !feed.failureProperty().get().isEmpty();
    boolean repeating = !feed.repeatingProperty().get().isEmpty();
    setVisible(now.isPresent() || failed || repeating);
    setText(
        now.map(StateSummary::figures).orElse("No state yet")
            + (failed ? " · the command failed" : repeating ? " · repeating" : ""));
    pseudoClassStateChanged(Styles.STATE_DANGER, failed);
    // Not an animation, which would keep an idle window painting.
    if (now.isPresent() && !ticking) {
      ticking = true;
      LATER.execute(
          () -> {
            ticking = false;
            if (getScene() != null && getScene().getWindow().isShowing()) {
              update();
            }
          });
    }
  }

  private static String figures(ClusterNow now) {
    return "%s out of service · largest job -N %d in service, -N %d now · %s%s"
        .formatted(
            Words.number(now.outOfService().size()),
            now.largestJob().inService(),
            now.largestJob().now(),
            Words.age(Duration.between(now.listing().time(), Instant.now())),
            now.listing().cutShort().isEmpty() ? "" : " · cut short");
  }
}
