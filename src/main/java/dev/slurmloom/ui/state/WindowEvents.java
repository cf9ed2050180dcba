package dev.slurmloom.ui.state;

import dev.slurmloom.design.Design;
import dev.slurmloom.importing.Import;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Path;
import java.util.List;

/** What any pane may ask of the main window, and what the main window announces to the panes. */
public final class WindowEvents {
  /** A design that is not saved yet, with any saved listings of its nodes' state. */
  public record ShowRequest(Design design, List<Path> stateFiles) {
    public ShowRequest(Design design) {
      this(design, List.of());
    }
  }

  private final Signal<String> messages = new Signal<>();
  private final Signal<Throwable> failures = new Signal<>();
  private final Signal<OpenedDesign> openings = new Signal<>();
  private final Signal<ShowRequest> showRequests = new Signal<>();
  private final Signal<List<Path>> openRequests = new Signal<>();

  private final Signal<List<Path>> stateRequests = new Signal<>();
  private final Signal<Import> dumps = new Signal<>();

  WindowEvents() {}

  /** Dumps that the design's cables are to be compared with. */
  public Signal<Import> dumps() {
    return dumps;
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
  public Signal<ShowRequest> showRequests() {
    return showRequests;
  }

  /** Paths that it is asked to open, likewise. */
  public Signal<List<Path>> openRequests() {
    return openRequests;
  }

  /** Saved listings of the cluster's state that it is asked to show beside the open design. */
  public Signal<List<Path>> stateRequests() {
    return stateRequests;
  }
}
