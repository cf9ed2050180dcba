package dev.slurmloom.ui.generate;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.generate.FabricGenerator;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.importing.plan.MinimalDesign;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.canvas.DiagramThumbnail;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.OpenOrNewChoice;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.WindowEvents.ShowRequest;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.EditEffect;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Asks for a kind of fabric and its numbers, and draws it as they are typed. */
public final class GenerateDialog {
  private record GeneratedFabric(
      FabricGenerator generator,
      boolean intoOpen,
      Snapshot after,
      String headline,
      EditEffect effect,
      Diagram diagram) {}

  private final Session session;
  private final OpenOrNewChoice target;
  private final ComboBox<GeneratedKind> kind =
      new ComboBox<>(FXCollections.observableArrayList(GeneratedKind.values()));
  private final Label summary = Labels.paragraph("", "text-muted", "text-small");
  private final ParameterTabs tabs = new ParameterTabs(this::refresh);
  private final Tab clusterTab = new Tab("Cluster");
  private final TextField name = new TextField("cluster");
  private final TextField controller = new TextField(MinimalDesign.CONTROLLER);
  private final ComboBox<Release> release =
      new ComboBox<>(FXCollections.observableArrayList(Release.checked().reversed()));
  private final DiagramThumbnail picture;
  private final PreviewDialog<GeneratedFabric> dialog;

  private GenerateDialog(Session session) {
    this.session = session;
    target = new OpenOrNewChoice(session, "Add to the open design", true, this::showFields);
    picture = new DiagramThumbnail(session);
    kind.setId("generate-kind");
    kind.setAccessibleText("Kind of fabric");
    kind.setMaxWidth(Double.MAX_VALUE);
    kind.setValue(GeneratedKind.FAT_TREE);
    kind.valueProperty().subscribe((_, _) -> showFields());
    Form cluster = ParameterTabs.form();
    cluster.field("Cluster name", name).setId("generate-cluster");
    cluster.field("Controller", controller).setId("generate-controller");
    cluster.field("Slurm release", release).setId("generate-release");
    release.setValue(Release.newest());
    Stream.<ObservableValue<?>>of(
            name.textProperty(), controller.textProperty(), release.valueProperty())
        .forEach(value -> value.subscribe((_, _) -> refresh()));
    clusterTab.setContent(cluster);
    VBox.setVgrow(tabs, Priority.ALWAYS);
    String title = "Generate a fabric";
    VBox side =
        new VBox(14, Labels.styled(title, "title-4"), target, new VBox(4, kind, summary), tabs);
    dialog = new PreviewDialog<>(session, title, "Generate", side, picture);
  }

  public static void register(Session session, Actions actions) {
    actions
        .add(
            "generate",
            MenuSection.INSERT_MANY,
            "Generate…",
            () -> new GenerateDialog(session).show())
        .key("Shortcut+G")
        .icon(Feather.GRID)
        .hint("Makes a fat tree, a GPU fabric, a dragonfly or NVLink racks from a few numbers.")
        .always();
  }

  private void show() {
    showFields();
    dialog.show(this::confirm);
    kind.requestFocus();
  }

  private void showFields() {
    summary.setText(kind.getValue().summary());
    tabs.show(kind.getValue(), usual());
    tabs.getTabs().remove(clusterTab);
    if (!target.isIntoOpen()) {
      tabs.getTabs().add(clusterTab);
    }
    refresh();
  }

  /** A further island gets a partition of its own, as no job could span both. */
  private Map<GeneratorParameter, String> usual() {
    Map<GeneratorParameter, String> usual = kind.getValue().defaults();
    Cluster open = session.snapshot().cluster();
    usual.computeIfPresent(
        GeneratorParameter.PARTITION,
        (_, partition) ->
            NewNames.free(
                partition, each -> target.isIntoOpen() && open.partition(each).isPresent()));
    usual.put(
        GeneratorParameter.CABLES,
        Boolean.toString(!target.isIntoOpen() || FabricGenerator.usuallyCables(open)));
    return usual;
  }

  private void refresh() {
    Map<GeneratorParameter, String> values = usual();
    values.putAll(tabs.given(kind.getValue()));
    FabricGenerator generator = new FabricGenerator(kind.getValue(), values);
    boolean intoOpen = target.isIntoOpen();
    Snapshot open = session.snapshot();
    String clusterName = name.getText().strip();
    String host = controller.getText().strip();
    Release chosen = release.getValue();
    dialog.refresh(
        () ->
            intoOpen
                ? work(generator, true, open, open.apply(generator.edit()))
                : work(
                    generator,
                    false,
                    Snapshot.of(Design.EMPTY),
                    Snapshot.of(generator.newDesign(clusterName, host, chosen))),
        shown -> {
          picture.show(shown.diagram());
          dialog.say(shown.headline(), PreviewDialog.lines(shown.effect()));
        },
        _ -> picture.show(null));
  }

  private static GeneratedFabric work(
      FabricGenerator generator, boolean intoOpen, Snapshot before, Snapshot after) {
    return new GeneratedFabric(
        generator,
        intoOpen,
        after,
        generator.description(before.cluster()),
        EditEffect.between(before, after),
        DiagramThumbnail.draw(
            after, grown(before, after), PreviewDialog.WIDTH, PreviewDialog.HEIGHT + 80));
  }

  /** The topology that got the new units. */
  private static String grown(Snapshot before, Snapshot after) {
    return after.cluster().topologies().all().stream()
        .filter(
            topology ->
                topology.units().size()
                    > before
                        .cluster()
                        .topologies()
                        .named(topology.name())
                        .map(old -> old.units().size())
                        .orElse(0))
        .map(Topology::name)
        .findFirst()
        .orElse("");
  }

  private void confirm(GeneratedFabric shown) {
    if (shown.intoOpen()) {
      String topology = shown.diagram().content().fabric().topology().name();
      session.apply(
          shown.generator().edit(),
          _ -> {
            session.view().topologyProperty().set(topology);
            session.say("Added " + shown.headline() + ".");
          });
    } else {
      session.events().showRequests().send(new ShowRequest(shown.after().design()));
    }
  }
}
