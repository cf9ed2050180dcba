package dev.slurmloom.diagram.cabling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.Labels;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.RowLabels;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.CablingChange;
import dev.slurmloom.generate.FabricGenerator;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CablingPictureTest {
  private static final Size SCREEN = new Size(1300, 700);
  private static final Snapshot RAILS = generated(GeneratedKind.RAIL_OPTIMISED, 128);

  private static Snapshot generated(GeneratedKind kind, int nodes) {
    return Snapshot.of(
        new FabricGenerator(
                kind, nodes == 0 ? Map.of() : Map.of(GeneratorParameter.NODES, "" + nodes))
            .newDesign("demo", "head", Release.newest()));
  }

  private static DeviceScene scene(Snapshot snapshot) {
    return DeviceScene.of(
        new DiagramContent(snapshot.analysis(), snapshot.report(), ""), ColourMode.ISLAND, "");
  }

  private static DeviceScene scene(String cables) {
    return scene(Snapshot.of(Fabrics.withCables(cables)));
  }

  private static Labels painted(DevicePicture picture, VisibleArea view, String... selected) {
    Labels labels = new Labels();
    picture.paint(
        labels, view, Palette.LIGHT, new DeviceMarks(Set.of(selected), Set.of(), Set.of()));
    return labels;
  }

  private static List<String> texts(DeviceScene scene, String... selected) {
    DevicePicture picture = CablingPicture.of(scene, SCREEN);
    return painted(
            picture, VisibleArea.fitting(picture.bounds(), new Size(9000, 9000), 1), selected)
        .texts();
  }

  private static Cable cable(Snapshot snapshot, String one, String other) {
    return snapshot.cluster().cabling().cablesOf(one).stream()
        .filter(cable -> cable.touches(other))
        .findFirst()
        .orElseThrow();
  }

  private static Snapshot changed(Consumer<CablingChange> what) {
    return RAILS.apply(CableEdits.change("", (change, _) -> what.accept(change)));
  }

  @Test
  void leavesThatServeTheSameHostsAreOneUnit() {
    assertThat(texts(scene(RAILS)))
        .contains(
            "InfiniBand · ib",
            "spine16",
            "each to each · 2 × 400G · 1:1",
            "unit2",
            "gpu[033-064] · racks B[01-08]")
        .filteredOn(Set.of("32 × 400G a rail", "r8", "-N 32")::contains)
        .hasSize(12);
  }

  @Test
  void aSelectedSwitchShowsTheCableThatItLacks() {
    DeviceScene scene =
        scene(changed(change -> change.remove(cable(RAILS, "unit2-rail3", "spine11"))));

    assertThat(texts(scene, "unit2-rail3"))
        .contains("1 of 2 cables", "each to each · 2 × 400G · up to 1.03:1 · 1 pair differs");
  }

  @Test
  void aHostOnAWrongLeafStaysInItsUnit() {
    Cable cable = cable(RAILS, "gpu001", "unit1-rail1");
    DeviceScene scene =
        scene(
            changed(
                change ->
                    change.replace(
                        cable, cable.withEnds(cable.a(), new CableEnd("unit2-rail2", "65")))));

    assertThat(CabledPods.of(scene.network().orElseThrow()).getFirst().children())
        .map(unit -> unit.switches().size() + " " + unit.hosts().size())
        .containsExactly("8 32", "8 32", "8 32", "8 32");
    assertThat(texts(scene, "gpu001"))
        .contains("31–32 × 400G a rail", "no cable", "mlx5_0, not mlx5_1");
  }

  @Test
  void onlyAFullMeshIsCalledEachToEach() {
    assertThat(texts(scene(Fabrics.twoTiers()))).contains("each to each · 1 × 400G · 1:1");
    DeviceScene holed = scene(Fabrics.twoTiers().replaceAll("ib,leaf1,3.*\n|ib,leaf2,4.*\n", ""));

    assertThat(CabledPods.of(holed.network().orElseThrow()).getFirst().mesh().planes()).isZero();
    assertThat(texts(holed))
        .contains("6 × 400G · each to 1–2 of 2 · up to 2:1")
        .noneMatch(text -> text.contains("each to each"));
  }

  @Test
  void planesAndDragonflyGroupsAreNamedAsSuch() {
    assertThat(texts(scene(generated(GeneratedKind.RAIL_OPTIMISED, 512))))
        .anyMatch(text -> text.startsWith("32 planes, each to each"));
    assertThat(texts(scene(generated(GeneratedKind.DRAGONFLY, 0))))
        .contains("between the groups: 48 × 200G")
        .filteredOn("each to each · 5 × 200G"::equals)
        .hasSize(4);
  }

  @Test
  void anUnusedLineCardStandsBesideTheOthers() {
    DeviceScene scene =
        scene(
            Fabrics.twoTiers().replaceAll("ib,leaf[12],4.*\n|ib,leaf[34],3.*\n", "")
                + "ib,spine1,9,core1,1,400\nib,spine2,9,core1,2,400\nib,spine3,9,core1,3,400\n");

    assertThat(CabledPods.of(scene.network().orElseThrow()))
        .singleElement()
        .satisfies(
            top -> {
              assertThat(top.switches()).containsExactly("core1");
              assertThat(top.children())
                  .map(CabledPod::switches)
                  .containsExactly(List.of("spine1", "spine3"), List.of("spine2"));
            });
  }

  @Test
  void oneSpineOfSixteenCutsNobodyOff() {
    assertThat(texts(scene(RAILS).withDown(Set.of("spine3"), Set.of())))
        .contains("128 hosts degraded, none cut off · -N 128 left", "gpu[001-032] · 93% left")
        .anyMatch(text -> text.endsWith("64 of 1,024 cables down"));
    assertThat(texts(scene(Fabrics.twoTiers()).withDown(Set.of("leaf1"), Set.of())))
        .contains("2 hosts cut off · -N 6 left", "-N 0");
  }

  @Test
  void differencesFromTheLastDumpAreMarked() {
    Cable one = cable(RAILS, "gpu034", "unit2-rail3");
    Cable other = cable(RAILS, "gpu035", "unit2-rail3");
    DeviceScene plain = scene(RAILS);
    DeviceScene scene =
        new DeviceScene(
            plain.content(),
            plain.colouring(),
            "ib",
            Set.of(),
            Set.of(),
            List.of(
                new CableDifference.Swapped(
                    new CableDifference.Moved(one, one.b(), other.b()),
                    new CableDifference.Moved(other, other.b(), one.b())),
                new CableDifference.Missing(cable(RAILS, "unit4-rail1", "spine2")),
                new CableDifference.Slow(cable(RAILS, "unit1-rail1", "spine1"), 200)));

    assertThat(texts(scene))
        .contains("swapped", "missing", "runs at 200G", "3 differences from the last dump");
  }

  @Test
  void labelsKeepThePartOfANameThatDiffers() {
    RowLabels labels =
        new RowLabels(
            List.of("MellanoxIS5600-1-S01", "MellanoxIS5600-1-S02", "MellanoxIS5600-2-S01"),
            List.of());

    assertThat(labels.fitting(TextStyle.bold(12), 60)).containsExactly("1-S01", "1-S02", "2-S01");
    assertThat(labels.fitting(TextStyle.bold(12), 20)).isEmpty();
    assertThat(
            new RowLabels(List.of("spine10.ib", "spine11.ib"), List.of())
                .fitting(TextStyle.bold(12), 20))
        .containsExactly("10", "11");
  }

  @ParameterizedTest
  @CsvSource({"RAIL_OPTIMISED,512", "FAT_TREE,900", "DRAGONFLY,0", "NVLINK,0", "FLAT,0"})
  void noTwoLabelsOverlapAtAnyZoom(GeneratedKind kind, int nodes) {
    DevicePicture picture = CablingPicture.of(scene(generated(kind, nodes)), SCREEN);
    VisibleArea whole = VisibleArea.fitting(picture.bounds(), SCREEN, 1);
    for (double zoom = whole.zoom(); zoom < 6; zoom *= 1.4) {
      List<Labels.Label> all = painted(picture, whole.zoomed(zoom, 300, 600)).all;
      for (int index = 0; index < all.size(); index++) {
        Labels.Label label = all.get(index);
        assertThat(
                all.subList(0, index).stream().filter(other -> other.box().overlaps(label.box())))
            .as("%s at %s", label, zoom)
            .isEmpty();
      }
    }
  }

  /** Loops, hosts cabled together and lone pieces included. */
  @Test
  void anyNetworkHasEachDeviceInAPlaceOfItsOwn() {
    Random random = new Random(15);
    for (int round = 0; round < 150; round++) {
      Supplier<String> end =
          () ->
              (random.nextInt(3) == 0 ? "n" + (1 + random.nextInt(8)) : "sw" + random.nextInt(12))
                  + ","
                  + random.nextInt(9);
      String table =
          Stream.generate(
                  () ->
                      "ib,"
                          + end.get()
                          + ","
                          + end.get()
                          + ","
                          + (random.nextBoolean() ? "100" : "")
                          + "\n")
              .limit(1 + random.nextInt(25))
              .collect(Collectors.joining("", Fabrics.HEADING, ""));
      DeviceScene scene = scene(table);
      DevicePicture picture = CablingPicture.of(scene, SCREEN);
      VisibleArea view = VisibleArea.fitting(picture.bounds(), new Size(9000, 9000), 1);

      assertThat(picture.places().keySet())
          .as(table)
          .containsAll(scene.cabling().devices().stream().map(Device::name).toList());
      picture
          .places()
          .forEach(
              (name, box) -> {
                Point middle = view.toScreen(box.centreX(), box.centreY());
                assertThat(
                        picture
                            .hit(view, DeviceMarks.NONE, middle.x(), middle.y())
                            .orElseThrow()
                            .devices())
                    .as(table)
                    .containsExactly(name);
                assertThat(painted(picture, view, name).all).isNotEmpty();
              });
    }
  }

  @Test
  void anAdapterThatSomeHostsNameInAnotherWayIsOneRail() {
    String cables =
        Fabrics.twoTiers().replaceAll("ib,n.*\n", "")
            + """
            ib,n1,mlx5_0,leaf1,1,400
            ib,n1,mlx5_1,leaf2,1,400
            ib,n2,HCA-1,leaf3,1,400
            ib,n2,HCA-2,leaf4,1,400
            """;

    assertThat(texts(scene(cables)))
        .anyMatch(text -> text.contains("2 rails"))
        .doesNotContain("r3");
    assertThat(scene(cables).content().report().findings())
        .noneMatch(finding -> finding.rule().equals("wrong-rail"));
  }

  @Test
  void anAdapterWithNoHostNameIsNotCountedAsAHostThatIsCutOff() {
    DeviceScene scene = scene(Fabrics.twoTiers() + "ib,adapter-0002c90200417d50,1,leaf1,9,400\n");

    assertThat(texts(scene.withDown(Set.of("leaf1"), Set.of())))
        .contains("2 hosts and 1 unnamed adapter cut off · -N 6 left");
  }

  @Test
  void theJobThatIsLeftIsOneOnTheNetworkShown() {
    DeviceScene scene =
        scene(
            Snapshot.of(
                new FabricGenerator(
                        GeneratedKind.RAIL_OPTIMISED,
                        Map.of(
                            GeneratorParameter.NODES,
                            "16",
                            GeneratorParameter.ETHERNET_NODES,
                            "20"))
                    .newDesign("demo", "head", Release.newest())));

    assertThat(texts(scene.withDown(Set.of("spine3"), Set.of())))
        .contains("16 hosts degraded, none cut off · -N 16 left");
  }
}
