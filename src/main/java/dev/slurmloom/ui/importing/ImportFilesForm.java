package dev.slurmloom.ui.importing;

import atlantafx.base.theme.Styles;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.tree.CableOptions;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The files of an import, and how a dump's devices are to be read. */
final class ImportFilesForm extends VBox {

  private final Runnable changed;
  private final List<ForeignFile> files = new ArrayList<>();
  private final NodeNameMap names;
  private final VBox listed = new VBox(6);
  private final VBox forDumps = new VBox(4);
  private final CableChoiceForm cables;
  private final TextField hostPattern;
  private final TextField adapters;
  private final TextField switches;
  private final CheckBox keepDomain = new CheckBox("Keep the domain in host names");

  ImportFilesForm(Session session, Import start, Runnable changed) {
    super(12);

    this.changed = changed;
    ImportOptions given = start.options();
    names = given.names();
    cables = new CableChoiceForm(given.cables(), changed);
    forDumps.getChildren().add(Labels.heading("Regular expressions"));
    hostPattern =
        field(
            "host-pattern",
            "Host name in an adapter's description",
            "The first word",
            given.hostPattern());
    adapters =
        field(
            "ignore-adapters", "Leave out adapters", "Such as mlx5_[45]$", given.ignoredAdapters());
    switches =
        field("ignore-switches", "Leave out switches", "Such as storage", given.ignoredSwitches());
    keepDomain.setId("keep-domain");
    keepDomain.setSelected(given.keepDomain());
    keepDomain.setOnAction(_ -> changed.run());
    VBox.setMargin(keepDomain, new Insets(8, 0, 0, 0));
    forDumps.getChildren().add(keepDomain);
    forDumps.managedProperty().bind(forDumps.visibleProperty());
    Button add = new Button("Add a node-name map or another file…", new FontIcon(Feather.PLUS));
    add.setId("add-file");
    add.setOnAction(
        _ ->
            ImportActions.pick(
                session,
                "Add a node-name map, another plane's dump or a listing",
                more -> {
                  take(more);
                  changed.run();
                }));
    ScrollPane scrolled = new ScrollPane(listed);
    scrolled.setFitToWidth(true);
    scrolled.setMaxHeight(130);
    getChildren().addAll(Labels.heading("Files"), scrolled, add, cables, forDumps);
    take(start.files());
  }

  /** Reads the fields now; the supplier refuses an expression that is wrong. */
  Supplier<Import> value() {
    List<ForeignFile> chosen = List.copyOf(files);
    Supplier<Optional<Pattern>> host = pattern(hostPattern);
    Supplier<Optional<Pattern>> ignoredAdapters = pattern(adapters);
    Supplier<Optional<Pattern>> ignoredSwitches = pattern(switches);
    boolean withDomain = keepDomain.isSelected();
    CableOptions said = cables.options();
    CableChoice choice = cables.choice();
    return () ->
        new Import(
            chosen,
            new ImportOptions(
                names,
                host.get().orElse(null),
                ignoredAdapters.get().orElse(null),
                ignoredSwitches.get().orElse(null),
                withDomain,
                said),
            choice);
  }

  /** Shows the choices that this import has in this design. */
  void offer(Import wanted, Snapshot base) {
    cables.offer(wanted.hasCables(), base);
  }

  boolean asksAboutColumns() {
    return cables.asksAboutColumns();
  }

  private void take(List<ForeignFile> more) {
    more.stream().filter(file -> !files.contains(file)).forEach(files::add);
    listed.getChildren().setAll(files.stream().map(this::row).toList());
    cables.ask(files);
    forDumps.setVisible(files.stream().anyMatch(ForeignFile::isDump));
  }

  private Node row(ForeignFile file) {
    Label name = new Label(file.name());
    name.setTooltip(new Tooltip(file.source().path()));
    Button remove = new Button("", new FontIcon(Feather.X));
    remove.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON);
    remove.setAccessibleText("Leave out " + file.name());
    remove.setTooltip(new Tooltip("Leave this file out"));
    remove.setVisible(files.size() > 1);
    remove.setOnAction(
        _ -> {
          files.remove(file);
          take(List.of());
          changed.run();
        });
    HBox row =
        new HBox(
            new VBox(
                name,
                Labels.styled(
                    file.unknownHeadings().isEmpty() || file.importer() instanceof Importer.OfCables
                        ? file.label()
                        : "table",
                    "text-muted",
                    "text-small")),
            Labels.spacer(),
            remove);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  private TextField field(String id, String name, String prompt, @Nullable Pattern given) {
    TextField field = new TextField(given == null ? "" : given.pattern());
    field.setId(id);
    field.setPromptText(prompt);
    field.setAccessibleText(name);
    field.textProperty().subscribe((_, _) -> changed.run());
    Label label = Labels.muted(name);
    label.setLabelFor(field);
    VBox.setMargin(label, new Insets(4, 0, 0, 0));
    forDumps.getChildren().addAll(label, field);
    return field;
  }

  private static Supplier<Optional<Pattern>> pattern(TextField field) {
    String text = field.getText();
    String name = field.getAccessibleText();
    return () -> {
      try {
        return text.isBlank() ? Optional.empty() : Optional.of(Pattern.compile(text));
      } catch (PatternSyntaxException e) {
        throw new EditRefused(name + ": " + e.getDescription() + ".");
      }
    };
  }
}
