package dev.slurmloom.diagram.racks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.draw.DevicePage;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.StateFiles;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RacksPictureTest {
  private static final Size ROOM = new Size(1100, 560);

  private static DeviceScene scene(String devices) {
    Snapshot snapshot =
        Snapshot.of(
            Fabrics.withCables(Fabrics.twoTiers())
                .with(DesignFile.of(FileRole.DEVICES, "name,rack,unit,height\n" + devices)));
    return DeviceScene.of(
        new DiagramContent(snapshot.analysis(), snapshot.report(), ""), ColourMode.ISLAND, "");
  }

  @Test
  void everyDeviceHasAPlaceOfItsOwn() {
    RacksPicture picture =
        new RacksPicture(scene("n1,A1,1,4\nn2,A1,3,4\nn3,A1,,\nn4,A1,999,\nleaf1,B 2,50,\n"), ROOM);
    List<Box> boxes = List.copyOf(picture.places().values());
    assertThat(boxes).hasSize(14).allMatch(picture.bounds()::contains);
    assertThat(boxes).allMatch(box -> boxes.stream().filter(box::overlaps).count() == 1);
    assertThat(picture.figures()).isEqualTo("2 racks with 5 devices · 9 devices in no rack");
  }

  @Test
  void manyRacksWrapToTheShapeOfTheScreen() {
    String devices =
        IntStream.rangeClosed(1, 600)
            .mapToObj(rack -> "h%d,R%03d,1,8\n".formatted(rack, rack))
            .collect(Collectors.joining());
    Box bounds = new RacksPicture(scene(devices), ROOM).bounds();
    assertThat(bounds.width() / bounds.height()).isBetween(1.5, 2.5);
  }

  @Test
  void aDrainedNodeHasTheColourOfTheLegend() {
    Snapshot snapshot =
        new StateFiles(
                List.of(SourceText.ofText("sinfo", "NODELIST STATE\nn1 drain\nn[2-8] idle\n")),
                Instant.now())
            .applyTo(
                Snapshot.of(
                    Fabrics.withCables(Fabrics.twoTiers())
                        .with(
                            DesignFile.of(
                                FileRole.DEVICES, "name,rack,unit,height\nn1,A1,1,8\n"))));
    DeviceScene scene =
        DeviceScene.of(
            new DiagramContent(snapshot.analysis(), snapshot.report(), ""), ColourMode.STATE, "");
    assertThat(new DevicePage(DesignView.RACKS, scene, Palette.LIGHT).svg())
        .contains("stroke=\"" + Palette.hex(Palette.LIGHT.series(scene.series("n1"))));
  }

  @Test
  void failuresAndTheLastDumpAreWrittenOnTheDevices() {
    DeviceScene plain = scene("n1,A1,1,8\nn3,A1,9,8\nleaf1,A1,20,4\nleaf2,A1,30,4\n");
    Cable third = plain.cabling().cables().get(2);
    DeviceScene scene =
        new DeviceScene(
            plain.content(),
            plain.colouring(),
            "",
            Set.of("leaf1"),
            Set.of(),
            List.of(new CableDifference.Missing(third)));
    assertThat(new DevicePage(DesignView.RACKS, scene, Palette.LIGHT).svg())
        .contains(
            ">A1<",
            ">cut off from ib<",
            ">marked as down<",
            ">port 1: missing<",
            ">4 switches in no rack<");
  }

  @Test
  void noLineOfRacksJutsOutOfTheOthers() {
    String devices =
        IntStream.range(0, 621)
            .mapToObj(
                rack ->
                    rack < 576
                        ? "h%d,%c%02d,1,8\n".formatted(rack, 'A' + rack / 45, rack % 45 + 1)
                        : "h%d,N%02d,1,8\n".formatted(rack, rack - 575))
            .collect(Collectors.joining());
    RacksPicture picture = new RacksPicture(scene(devices), new Size(1070, 780));
    double top = picture.places().get("h0").y();

    assertThat(
            picture.places().values().stream()
                .filter(box -> box.y() == top)
                .mapToDouble(Box::right)
                .max()
                .orElseThrow())
        .isGreaterThan(picture.bounds().right() * 0.9);
  }
}
