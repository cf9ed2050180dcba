package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
  private static final Path CAMPUS = Path.of("samples/campus");

  @TempDir Path folder;

  private String render(String name, String... options) throws IOException {
    Path file = folder.resolve(name);
    Run run =
        Run.of(
            Stream.concat(Stream.of("render", CAMPUS, "--out", file), Stream.of(options))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).isEmpty();
    return Files.readString(file, StandardCharsets.ISO_8859_1);
  }

  @Test
  void theNameOfTheFileChoosesTheFormat() throws IOException {
    assertThat(render("a.svg")).contains("<svg", ">ib-pod1<").doesNotContain("<html");
    assertThat(render("a.HTML"))
        .startsWith("<!DOCTYPE html>")
        .contains("<svg", "Partitions", "Findings");
    assertThat(render("a.png")).startsWith("\u0089PNG");
  }

  @Test
  void theCablingIsDrawnAndFailsByItsRealSwitches() throws IOException {
    Path design = folder.resolve("rails");
    Path svg = folder.resolve("a.svg");
    Path html = folder.resolve("a.html");
    assertThat(
            Run.of("generate", "rails", "--nodes", "64", "--management", "--out", design).status())
        .isZero();

    Run.of("render", design, "--view", "cabling", "--down", "spine1", "--out", svg);
    assertThat(svg).content().contains(">32 × 400G a rail<", "64 hosts degraded, none cut off");
    Run.of("render", design, "--view", "cabling", "--network", "mgmt", "--out", svg);
    assertThat(svg).content().contains(">Ethernet · mgmt<");
    Run.of("render", design, "--view", "cabling", "--down", "gpu001:mlx5_0", "--out", svg);
    assertThat(svg).content().contains(">down<", "1 host degraded, none cut off");
    Run.of("render", design, "--out", html);
    assertThat(html)
        .content()
        .contains("Cabling of ib", "Cabling of mgmt", "Oversubscription", ">32 × 400G a rail<");
    assertThat(Run.of("render", design, "--view", "cabling", "--network", "x", "--out", svg).err())
        .contains("give one of ib, mgmt");
    Run none = Run.of("render", CAMPUS, "--view", "cabling", "--out", svg);
    assertThat(none.status()).isEqualTo(2);
    assertThat(none.err()).contains("nothing to draw. No cables.");
  }

  private Run drawSwitch(String name, String picture) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("topology.conf"), "SwitchName=" + name + " Nodes=n[1-4]\n");
    return Run.of("render", file, "--slurm", "24.11", "--out", folder.resolve(picture));
  }

  @ParameterizedTest
  @CsvSource({"север,запад", "βορράς,δυτικά", "łódź,łódż", "Việt,Viết"})
  void pngDrawsLatinGreekAndCyrillic(String one, String other) throws IOException {
    assertThat(drawSwitch(one, "a.png").err() + drawSwitch(other, "b.png").err()).isEmpty();
    assertThat(Files.mismatch(folder.resolve("a.png"), folder.resolve("b.png"))).isNotNegative();
  }

  @Test
  void pngNamesWhatItCannotDraw() throws IOException {
    Run run = drawSwitch("北京", "a.png");

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("a.png", "北京", "SVG");
    assertThat(drawSwitch("北京", "a.svg").err()).isEmpty();
  }

  @Test
  void optionsChangeWhatIsDrawn() throws IOException {
    assertThat(render("a.svg", "--colour", "node-type")).contains(">Node family<");
    assertThat(render("a.svg", "--colour", "version")).contains(">Slurm version<");
    assertThat(render("a.svg", "--down", "ib-pod1"))
        .contains("drawn with ib-pod1 down", ">cut off<");
    assertThat(render("a.svg", "--dark")).isNotEqualTo(render("b.svg"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.pdf|--colour=island|must end in .svg, .png or .html",
        "a.svg|--colour=size|island, partition, family, feature",
        "a.svg|--topology=other|give one of default",
        "a.svg|--down=nope[1-2]|nope[1-2], which the topology",
        "a.svg|--down=a[1|a[1"
      })
  void aWrongCallWritesNothing(String name, String option, String message) {
    Run run = Run.of("render", CAMPUS, "--out", folder.resolve(name), option);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("internal error");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFileThatCannotBeWrittenIsNamed() throws IOException {
    Path blocked = Files.createDirectory(folder.resolve("a.svg"));
    Run run = Run.of("render", CAMPUS, "--out", blocked);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a.svg").doesNotContain("internal error");
  }
}
