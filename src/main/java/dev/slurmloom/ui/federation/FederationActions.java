package dev.slurmloom.ui.federation;

import dev.slurmloom.release.Release;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.OpenFederation;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.Federation;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** Creating a federation, changing who is in it, and going in and out of its members. */
final class FederationActions {
  private final Session session;

  FederationActions(Session session, Actions actions, ObservableValue<Boolean> overviewShown) {
    this.session = session;
    actions
        .add(
            "new-federation",
            MenuSection.TOOLS_FEDERATION,
            "New federation…",
            () -> FederationDialogs.create(session))
        .hint("Joins clusters that share one slurmdbd.")
        .always();
    actions
        .add("add-member", MenuSection.TOOLS_FEDERATION, "Add a member…", this::add)
        .icon(Feather.FOLDER)
        .hint("A design that lies outside the federation's folder is copied in.")
        .enabledWhen(overviewShown);
    actions
        .add(
            "new-member",
            MenuSection.TOOLS_FEDERATION,
            "New member…",
            () -> FederationDialogs.newMember(session))
        .icon(Feather.PLUS)
        .hint("Starts a cluster that uses the federation's slurmdbd.")
        .enabledWhen(overviewShown);
    actions
        .add(
            "show-federation",
            MenuSection.TOOLS_FEDERATION,
            "Back to the federation",
            () -> actions.get("close").run())
        .key("Shortcut+Up")
        .enabledWhen(session.design().openProperty().and(session.design().hasFederation()));
    actions
        .add(
            "close-federation",
            MenuSection.TOOLS_FEDERATION,
            "Close the federation",
            () -> session.design().federationProperty().set(Optional.empty()))
        .enabledWhen(overviewShown);
  }

  void open(String member) {
    open(member, () -> {});
  }

  void open(String member, Runnable then) {
    OpenFederation open = session.design().federation().orElseThrow();
    session
        .tasks()
        .run(
            "Opening",
            () -> ClusterSet.Member.read(open.federation(), member, open.given()),
            read -> {
              session.show(read.document(), read.snapshot());
              then.run();
            });
  }

  void remove(String member) {
    Dialogs.ask(
        "Remove " + member + " from the federation?",
        "Its folder and files stay where they are. A federation that is already running loses it"
            + " only with sacctmgr modify federation.",
        new Dialogs.Choice(
            "Remove", () -> change("Removing " + member, federation -> federation.remove(member))));
  }

  void setSlurmdbd(Release release) {
    change("Noting slurmdbd's release", federation -> federation.withSlurmdbd(release));
  }

  private void add() {
    session
        .pickers()
        .folder("The folder of a cluster's slurm.conf")
        .ifPresent(folder -> change("Adding a member", federation -> federation.add(folder)));
  }

  private void change(String label, UnaryOperator<Federation> change) {
    OpenFederation open = session.design().federation().orElseThrow();
    session
        .tasks()
        .run(
            label,
            () -> change.apply(open.federation()),
            changed -> session.design().federationProperty().set(Optional.of(open.with(changed))));
  }
}
