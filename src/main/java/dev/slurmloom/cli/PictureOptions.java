package dev.slurmloom.cli;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.cabling.NamedParts;
import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.diagram.draw.DiagramPage;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.report.PictureFile;
import dev.slurmloom.report.PictureFormat;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of {@code render} that say what the picture shows. */
final class PictureOptions {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec spec;

  @Option(
      names = "--colour",
      paramLabel = "BY",
      description =
          "What the colour of a node stands for: island, partition, family, feature, gres, weight,"
              + " rack, rail, version or state. Default: state with --state, else island.")
  private @Nullable String colour;

  @Option(
      names = "--topology",
      paramLabel = "NAME",
      description = "Which topology of a topology.yaml to draw. Default: the cluster's own.")
  private @Nullable String topology;

  @Option(
      names = "--down",
      paramLabel = "SWITCHES",
      description =
          "Draws what is left if this host list of switches fails, or the cable in a DEVICE:PORT.")
  private @Nullable String down;

  @Option(
      names = "--view",
      paramLabel = "VIEW",
      description = "Which picture to draw: topology (the default), cabling or racks.")
  private String view = DesignView.TOPOLOGY.word();

  @Option(
      names = "--network",
      paramLabel = "NAME",
      description = "Which network the cabling view shows. Default: the first.")
  private @Nullable String network;

  @Option(names = "--dark", description = "Draws on a dark ground.")
  private boolean dark;

  ColourMode colourMode(boolean hasState) {
    String word = colour;
    if (word == null) {
      return hasState ? ColourMode.STATE : ColourMode.ISLAND;
    }
    if (word.equals(ColourMode.STATE.word()) && !hasState) {
      throw wrong("--colour state needs --state");
    }
    return Arrays.stream(ColourMode.values())
        .filter(
            each ->
                each.word().equals(word) || (each == ColourMode.FAMILY && word.equals("node-type")))
        .findFirst()
        .orElseThrow(
            () ->
                notAmong(
                    "--colour", word, Arrays.stream(ColourMode.values()).map(ColourMode::word)));
  }

  PictureFile file(Snapshot snapshot, ColourMode mode, PictureFormat format) {
    DesignView shown =
        Arrays.stream(DesignView.values())
            .filter(each -> each.word().equals(view))
            .findFirst()
            .orElseThrow(
                () ->
                    notAmong(
                        "--view", view, Arrays.stream(DesignView.values()).map(DesignView::word)));
    if (network != null && shown != DesignView.CABLING) {
      throw wrong("--network needs --view cabling");
    }
    DiagramPage page = picture(snapshot, mode);
    if (shown != DesignView.TOPOLOGY
        && !unitsDown(page.devices().down(), page.devices().downCables()).isEmpty()) {
      throw wrong(
          "--down names a switch that only the topology has, which --view "
              + view
              + " cannot show");
    }
    return PictureFile.of(shown, page, format);
  }

  /** Wherever the real fabric has a name of --down, that is what fails. */
  DiagramPage picture(Snapshot snapshot, ColourMode mode) {
    Fabric fabric = fabric(snapshot.analysis());
    Cabling cabling = snapshot.cluster().cabling();
    if (network != null && cabling.network(network).isEmpty()) {
      throw cabling.networks().isEmpty()
          ? wrong("--network needs a design with cables")
          : notAmong("--network", network, cabling.networks().stream().map(Network::name));
    }
    DiagramContent content =
        new DiagramContent(snapshot.analysis(), snapshot.report(), fabric.topology().name());
    NamedParts real = realParts(cabling);
    DiagramOverlay marks =
        DiagramOverlay.NONE.with(
            down == null
                ? null
                : new Outage(
                    snapshot.analysis(),
                    fabric,
                    switches(unitsDown(real.devices(), real.cables()), fabric.topology()),
                    NetworkFailure.onEach(cabling, real.devices(), real.cables())));
    DiagramPage page =
        DiagramPage.of(
                content, snapshot.design().notes(), mode, dark ? Palette.DARK : Palette.LIGHT)
            .with(marks);
    return page.with(
        page.devices()
            .on(Objects.requireNonNullElse(network, ""))
            .withDown(real.devices(), real.cables()));
  }

  /**
   * Only the real fabric has ports, so a list that names one is read as {@code fabric} reads it.
   */
  private NamedParts realParts(Cabling cabling) {
    if (down != null && down.contains(":") && !cabling.isEmpty()) {
      return NamedParts.named(List.of(down), cabling.networks());
    }
    return new NamedParts(
        NewNames.expand(Objects.requireNonNullElse(down, "")).stream()
            .filter(name -> cabling.device(name).isPresent())
            .collect(Collectors.toSet()),
        Set.of());
  }

  private List<String> unitsDown(Set<String> devices, Set<Cable> cables) {
    return down == null || !cables.isEmpty()
        ? List.of()
        : NewNames.expand(down).stream().filter(name -> !devices.contains(name)).toList();
  }

  private Fabric fabric(Analysis analysis) {
    String name = topology;
    return name == null
        ? analysis.standardFabric()
        : analysis.fabrics().stream()
            .filter(fabric -> fabric.topology().name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    notAmong(
                        "--topology",
                        name,
                        analysis.fabrics().stream().map(fabric -> fabric.topology().name())));
  }

  private Set<String> switches(List<String> names, Topology drawn) {
    List<String> unknown = names.stream().filter(name -> drawn.unit(name).isEmpty()).toList();
    if (!unknown.isEmpty()) {
      throw wrong("--down names " + Words.hosts(unknown) + ", which the topology does not have");
    }
    return Set.copyOf(names);
  }

  private ParameterException notAmong(String option, String given, Stream<String> choices) {
    return wrong(
        option
            + " cannot be '"
            + given
            + "'; give one of "
            + choices.collect(Collectors.joining(", ")));
  }

  private ParameterException wrong(String message) {
    return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
  }
}
