package dev.slurmloom.ui.state;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.UndoHistory;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * The design that a window has open. It is used on the UI thread alone; edits are applied in the
 * background, one at a time and in order, and each result replaces the snapshot.
 */
public final class Session {
  private record Step(Snapshot snapshot, UndoHistory history, @Nullable DesignFolder folder) {}

  private final Signal<String> messages = new Signal<>();
  private final Signal<Throwable> failures = new Signal<>();
  private final Signal<OpenedDesign> openings = new Signal<>();
  private final Signal<OpenedDesign> showRequests = new Signal<>();
  private final Signal<List<Path>> openRequests = new Signal<>();
  private final Tasks tasks = new Tasks(failures::send);
  private final ViewState view = new ViewState();
  private final Pickers pickers;
  private final ReadOnlyObjectWrapper<Snapshot> snapshot;
  private final ReadOnlyObjectWrapper<UndoHistory> history =
      new ReadOnlyObjectWrapper<>(UndoHistory.EMPTY);
  private final ReadOnlyObjectWrapper<Optional<DesignFolder>> folder =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper();
  private final ReadOnlyBooleanWrapper edited = new ReadOnlyBooleanWrapper();
  private final ObjectProperty<Optional<OpenFederation>> federation =
      new SimpleObjectProperty<>(Optional.empty());
  private CompletableFuture<?> queue = CompletableFuture.completedFuture(true);

  /** Counts each design that is shown or closed, so that work knows which it was meant for. */
  private int shown;

  /** Starts with nothing open, and a snapshot of the empty design. */
  public Session(Pickers pickers) {
    this.pickers = pickers;
    snapshot = new ReadOnlyObjectWrapper<>(Snapshot.of(Design.EMPTY));
  }

  public ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
    return snapshot.getReadOnlyProperty();
  }

  public Snapshot snapshot() {
    return snapshot.get();
  }

  /** The fabric on the canvas. */
  public Fabric fabric() {
    return snapshot().analysis().fabric(view.topology());
  }

  /** The nodes selected, and those under or in whatever else is selected. */
  public NodeSet selectedReach() {
    return view.selection().reach(fabric(), snapshot().cluster());
  }

  public ReadOnlyObjectProperty<UndoHistory> historyProperty() {
    return history.getReadOnlyProperty();
  }

  /** Empty for a design that was never saved. */
  public ReadOnlyObjectProperty<Optional<DesignFolder>> folderProperty() {
    return folder.getReadOnlyProperty();
  }

  public Optional<DesignFolder> folder() {
    return folder.get();
  }

  /** False while the start page shows. */
  public ReadOnlyBooleanProperty openProperty() {
    return open.getReadOnlyProperty();
  }

  /** It stays while one of its members is open, and shows in place of the start page. */
  public ObjectProperty<Optional<OpenFederation>> federationProperty() {
    return federation;
  }

  public Optional<OpenFederation> federation() {
    return federation.get();
  }

  /** Whether closing would lose anything. */
  public ReadOnlyBooleanProperty editedProperty() {
    return edited.getReadOnlyProperty();
  }

  public ViewState view() {
    return view;
  }

  public Tasks tasks() {
    return tasks;
  }

  public Pickers pickers() {
    return pickers;
  }

  /** Short sentences that the window shows for a moment. */
  public Signal<String> messages() {
    return messages;
  }

  /** Refusals and faults that the window must show. */
  public Signal<Throwable> failures() {
    return failures;
  }

  /** Sent when another design takes the place of the open one, before its snapshot is. */
  public Signal<OpenedDesign> openings() {
    return openings;
  }

  /** Designs that the window is asked to show, once the user has dealt with unsaved edits. */
  public Signal<OpenedDesign> showRequests() {
    return showRequests;
  }

  /** Paths that it is asked to open, likewise. */
  public Signal<List<Path>> openRequests() {
    return openRequests;
  }

  /** Applies an edit as one undo step, or tells the user why not. */
  public void apply(Edit edit) {
    tasks.watch(attempt(edit, null));
  }

  /** Likewise, and then goes on, as to select what was made. */
  public void apply(Edit edit, Consumer<Snapshot> then) {
    tasks.watch(attempt(edit, null).thenAccept(then));
  }

  /**
   * For a caller that shows a refusal itself: see {@link Tasks#cause}.
   *
   * @param run edits in a row that give equal values here, such as typing, become one undo step
   */
  public CompletableFuture<Snapshot> attempt(Edit edit, @Nullable Object run) {
    return enqueue(
        edit.name(), before -> edited(before, before.snapshot.apply(edit), edit.name(), run));
  }

  /** States the release in the design, in place of a guess or of one given on the command line. */
  public void setRelease(Release release) {
    String name = "Change to Slurm " + release;
    tasks.watch(
        enqueue(
            name,
            before -> {
              Design stated =
                  before.snapshot.design().withNotes(notes -> notes.withRelease(release));
              return edited(
                  before,
                  Snapshot.of(
                      stated, new ReleaseChoice(before.snapshot.fallback().release(), true)),
                  name,
                  null);
            }));
  }

  public void undo() {
    tasks.watch(
        enqueue("Undo", before -> moved(before, before.history.undo(before.snapshot.design()))));
  }

  public void redo() {
    tasks.watch(
        enqueue("Redo", before -> moved(before, before.history.redo(before.snapshot.design()))));
  }

  /** Replaces the open design without asking. The snapshot is of the document's design. */
  public void show(OpenedDesign document, Snapshot opened) {
    shown++;
    view.reset();
    leaveFederationUnlessIn(document.folder());
    openings.send(document);
    view.topologyProperty().set(opened.cluster().topologies().standard().name());
    open.set(true);
    publish(new Step(opened, UndoHistory.EMPTY, document.folder()));
    document.remarks().forEach(messages::send);
  }

  /** Goes back to the start page without asking. */
  public void close() {
    shown++;
    view.reset();
    open.set(false);
    publish(new Step(Snapshot.of(Design.EMPTY), UndoHistory.EMPTY, null));
  }

  /**
   * Writes the design once the edits before this call are in it.
   *
   * @param writer gives the folder as it is afterwards
   */
  public CompletableFuture<Snapshot> save(Function<Design, DesignFolder> writer) {
    return enqueue(
        "Saving",
        stillWanted(),
        before -> {
          DesignFolder written = writer.apply(before.snapshot.design());
          boolean sameFiles = written.saved().equals(before.snapshot.design());
          return new Step(
              before.snapshot.with(written.saved()),
              sameFiles ? before.history.sealed() : UndoHistory.EMPTY,
              written);
        });
  }

  /**
   * Takes what is on the disk now as one more undo step, so that even unsaved edits can be had
   * back.
   */
  public CompletableFuture<Snapshot> reload(DesignFolder fresh) {
    return enqueue(
        "Reloading",
        before ->
            edited(
                new Step(before.snapshot, before.history, fresh),
                before.snapshot.with(fresh.saved()),
                "Reload",
                null));
  }

  /** Whether nothing has been queued since the attempt that gave this future. */
  @SuppressWarnings("ReferenceEquality") // A future stands for one attempt.
  public boolean isLatest(CompletableFuture<?> attempt) {
    return queue == attempt;
  }

  /** Runs once the edits before this call are applied. */
  public void whenSettled(Runnable then) {
    tasks.watch(queue.handle((_, _) -> true).thenRun(then));
  }

  /**
   * Gives a test of whether what the user asks for now still stands: they have neither cancelled
   * since, nor left the design.
   */
  public BooleanSupplier stillWanted() {
    int meant = shown;
    BooleanSupplier cancelled = tasks.cancelledFromNow();
    return () -> shown == meant && !cancelled.getAsBoolean();
  }

  private static Step edited(Step before, Snapshot after, String name, @Nullable Object run) {
    if (after.design().equals(before.snapshot.design())) {
      return new Step(
          after.release() == before.snapshot.release() ? before.snapshot : after,
          before.history,
          before.folder);
    }
    UndoHistory longer = before.history.after(name, before.snapshot.design(), run);
    DesignFolder home = before.folder;
    boolean lacksInclude =
        after.cluster().conf().includes().stream().anyMatch(include -> include.file() == null);
    if (home == null || !lacksInclude) {
      return new Step(after, longer, home);
    }
    List<DesignFile> found = DesignOpener.newlyIncluded(after.design(), home.path());
    Design grown = after.design();
    for (DesignFile file : found) {
      grown = grown.with(file);
    }
    return new Step(after.with(grown), longer, home.holding(found));
  }

  private static Step moved(Step before, UndoHistory.Move move) {
    return new Step(before.snapshot.with(move.design()), move.history(), before.folder);
  }

  private CompletableFuture<Snapshot> enqueue(String label, UnaryOperator<Step> work) {
    return enqueue(label, () -> true, work);
  }

  /** The work is dropped if its design has gone, or it is no longer wanted, when its turn comes. */
  private CompletableFuture<Snapshot> enqueue(
      String label, BooleanSupplier wanted, UnaryOperator<Step> work) {
    int meant = shown;
    CompletableFuture<Snapshot> result =
        queue
            .handle((_, _) -> true)
            .thenCompose(
                _ -> {
                  if (shown != meant || !wanted.getAsBoolean()) {
                    throw new CancellationException("It was cancelled before it began.");
                  }
                  Step before = new Step(snapshot(), history.get(), folder().orElse(null));
                  return tasks
                      .start(label, () -> work.apply(before))
                      .thenApply(
                          after -> {
                            if (shown != meant) {
                              throw new CancellationException(
                                  "Another design was opened meanwhile");
                            }
                            publish(after);
                            return after.snapshot;
                          });
                });
    queue = result;
    return result;
  }

  private void leaveFederationUnlessIn(@Nullable DesignFolder home) {
    federation.set(
        federation().filter(known -> home != null && known.federation().lists(home.path())));
  }

  private void publish(Step step) {
    DesignFolder home = step.folder;
    if (open.get()
        && home != null
        && !folder().map(DesignFolder::path).equals(Optional.of(home.path()))) {
      leaveFederationUnlessIn(home);
    }
    history.set(step.history);
    // Each new Optional would count as a change, and have the folder read again.
    if (!folder().equals(Optional.ofNullable(home))) {
      folder.set(Optional.ofNullable(home));
    }
    edited.set(open.get() && (home == null || !home.holds(step.snapshot.design())));
    view.follow(step.snapshot);
    snapshot.set(step.snapshot);
  }
}
