package dev.slurmloom.ui.cabling;

import atlantafx.base.theme.Styles;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.edit.cables.UsualWiring;
import dev.slurmloom.edit.cables.Wiring;
import dev.slurmloom.edit.cables.WiringPattern;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Device;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.insert.HostlistFields;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Cables two groups of devices by a pattern, and says beforehand what that comes to. */
final class WireDialog {
  private enum Pattern {
    EACH_TO_EACH("Each to each", "Cables a pair", WiringPattern.EachToEach::new),
    DEALT("Hosts dealt over leaves", "Cables a host", WiringPattern.Dealt::new),
    BY_RAIL("By rail", "Rails", WiringPattern.ByRail::new);

    private final String label;
    private final String counted;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a constructor.
    private final IntFunction<WiringPattern> maker;

    Pattern(String label, String counted, IntFunction<WiringPattern> maker) {
      this.label = label;
      this.counted = counted;
      this.maker = maker;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  private record Outcome(String text, boolean refused) {}

  private final Session session;
  private final FormDialog dialog;
  private final UsualWiring usual;
  private final LatestTask latest;
  private final TextField lower;
  private final TextField upper;
  private final ComboBox<Pattern> pattern =
      new ComboBox<>(FXCollections.observableArrayList(Pattern.values()));
  private final TextField count = new TextField();
  private final TextField speed;
  private final Label preview = Labels.paragraph("");

  /** Until the user chooses a pattern or a count, both are suggested anew as the names change. */
  private boolean chosen;

  WireDialog(Session session, List<String> one, List<String> other) {
    this.session = session;
    Cluster cluster = session.snapshot().cluster();
    String network = session.view().network();
    usual = new UsualWiring(cluster, network);
    latest = new LatestTask(session.tasks(), "Working out the cables");
    Wiring first = usual.between(one, other);
    dialog =
        new FormDialog(
            session,
            network.isEmpty() ? "Wire two groups" : "Wire two groups on " + network,
            "Wire");
    Form form = dialog.form();
    List<String> switches =
        Hostlist.sort(
            cluster.cabling().devices().stream()
                .filter(Device::isSwitch)
                .map(Device::name)
                .toList());
    lower =
        HostlistFields.list(
            form,
            "lower",
            "From",
            Hostlist.fold(first.lower()),
            "hosts or switches, such as gpu[001-128]",
            switches);
    upper =
        HostlistFields.list(
            form,
            "upper",
            "To",
            Hostlist.fold(first.upper()),
            "the switches above, such as leaf[1-32]",
            switches);
    form.field("Pattern", pattern).setId("pattern");
    HostlistFields.named(form, "count", "", count, "");
    Label counted = (Label) form.getChildren().get(form.getChildren().indexOf(count) - 1);
    counted.textProperty().bind(pattern.valueProperty().map(each -> each.counted));
    count.accessibleTextProperty().bind(counted.textProperty());
    speed =
        HostlistFields.text(
            form, "speed", "Speed", "", "such as 400G or NDR; else as their other cables");
    form.wide(preview).setId("preview");
    preview.setMinHeight(58);
    preview.setPrefHeight(58);
    preview.setAlignment(Pos.TOP_LEFT);
    offer(first.pattern());
    Stream.of(lower, upper).forEach(field -> field.textProperty().subscribe(this::suggest));
    Stream.<ObservableValue<?>>of(pattern.valueProperty(), count.textProperty())
        .forEach(property -> property.subscribe(() -> chosen = true));
    Stream.<ObservableValue<?>>of(
            lower.textProperty(),
            upper.textProperty(),
            pattern.valueProperty(),
            count.textProperty(),
            speed.textProperty())
        .forEach(property -> property.subscribe((_, _) -> refresh()));
    refresh();
  }

  void show() {
    dialog.showFor(
        () -> wiring().get().edit(),
        EffectNotice.ofFabric(session, _ -> "")
            .andThen(_ -> session.view().select(Selection.NONE)));
  }

  private void suggest() {
    if (!chosen) {
      offer(
          usual
              .between(HostlistFields.names(lower.getText()), HostlistFields.names(upper.getText()))
              .pattern());
      // Setting the fields has counted as a choice.
      chosen = false;
    }
  }

  private void offer(WiringPattern offered) {
    switch (offered) {
      case WiringPattern.EachToEach(int cables) -> offer(Pattern.EACH_TO_EACH, cables);
      case WiringPattern.Dealt(int cables) -> offer(Pattern.DEALT, cables);
      case WiringPattern.ByRail(int rails) -> offer(Pattern.BY_RAIL, rails);
    }
  }

  private void offer(Pattern kind, int number) {
    pattern.setValue(kind);
    count.setText(String.valueOf(number));
  }

  /** Takes the fields as they are now. The supplier throws {@link EditRefused} if one is wrong. */
  private Supplier<Wiring> wiring() {
    String from = lower.getText();
    String to = upper.getText();
    Pattern kind = pattern.getValue();
    String number = count.getText().strip();
    String gbps = speed.getText().strip();
    return () ->
        new Wiring(
            usual.network(),
            NewNames.expand(from),
            NewNames.expand(to),
            kind.maker.apply(TypedEdits.count(number)),
            TypedEdits.speed(gbps));
  }

  private void refresh() {
    Snapshot snapshot = session.snapshot();
    Supplier<Wiring> wiring = wiring();
    boolean unfinished = lower.getText().isBlank() || upper.getText().isBlank();
    latest.run(
        () -> {
          try {
            return new Outcome(
                wiring.get().preview(snapshot.design(), snapshot.cluster()).toString(), false);
          } catch (EditRefused refused) {
            return new Outcome(String.valueOf(refused.getMessage()), !unfinished);
          }
        },
        outcome -> {
          preview.setText(outcome.text());
          preview.pseudoClassStateChanged(Styles.STATE_DANGER, outcome.refused());
        });
  }
}
