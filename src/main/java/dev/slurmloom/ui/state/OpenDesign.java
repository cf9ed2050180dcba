package dev.slurmloom.ui.state;

import dev.slurmloom.design.Design;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.UndoHistory;
import dev.slurmloom.workspace.open.WorkingCopy;
import dev.slurmloom.workspace.save.DesignFolder;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What a window has open, as properties for the panes to follow. */
public final class OpenDesign {
  private final ViewState view;
  private final ReadOnlyObjectWrapper<Snapshot> snapshot =
      new ReadOnlyObjectWrapper<>(Snapshot.of(Design.EMPTY));
  private final ReadOnlyObjectWrapper<UndoHistory> history =
      new ReadOnlyObjectWrapper<>(UndoHistory.EMPTY);
  private final ReadOnlyObjectWrapper<Optional<DesignFolder>> folder =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper();
  private final ReadOnlyBooleanWrapper edited = new ReadOnlyBooleanWrapper();
  private final ObjectProperty<Optional<OpenFederation>> federation =
      new SimpleObjectProperty<>(Optional.empty());

  OpenDesign(ViewState view) {
    this.view = view;
  }

  ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
    return snapshot.getReadOnlyProperty();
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

  public BooleanBinding hasFederation() {
    return federation.isNotEqualTo(Optional.empty());
  }

  /** Whether closing would lose anything. */
  public ReadOnlyBooleanProperty editedProperty() {
    return edited.getReadOnlyProperty();
  }

  WorkingCopy workingCopy() {
    return new WorkingCopy(snapshot.get(), history.get(), folder().orElse(null));
  }

  void open(Snapshot opened, @Nullable DesignFolder home) {
    open.set(true);
    publish(new WorkingCopy(opened, UndoHistory.EMPTY, home));
  }

  void close() {
    open.set(false);
    publish(new WorkingCopy(Snapshot.of(Design.EMPTY), UndoHistory.EMPTY, null));
  }

  void leaveFederationUnlessIn(@Nullable DesignFolder home) {
    federation.set(
        federation().filter(known -> home != null && known.federation().lists(home.path())));
  }

  void publish(WorkingCopy copy) {
    DesignFolder home = copy.folder();
    if (open.get()
        && home != null
        && !folder().map(DesignFolder::path).equals(Optional.of(home.path()))) {
      leaveFederationUnlessIn(home);
    }
    history.set(copy.history());
    // Each new Optional would count as a change, and have the folder read again.
    if (!folder().equals(Optional.ofNullable(home))) {
      folder.set(Optional.ofNullable(home));
    }
    edited.set(open.get() && copy.isEdited());
    // The snapshot is set last, so that its listeners find all else up to date.
    view.follow(copy.snapshot());
    snapshot.set(copy.snapshot());
  }
}
