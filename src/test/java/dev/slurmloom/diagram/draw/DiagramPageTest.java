package dev.slurmloom.diagram.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.Diagrams;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.report.PictureFile;
import dev.slurmloom.report.PictureFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class DiagramPageTest {
  private static final Design MARKUP = Designs.tree("n[1-4]", "SwitchName=<b>&amp Nodes=n[1-3]\n");

  @Test
  void keepsNamesAsTextInWellFormedSvg() throws Exception {
    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(bytes(MARKUP, Palette.LIGHT, PictureFormat.SVG)));
    assertThat(svg.getDocumentElement().getTextContent())
        .contains("<b>&amp", "n[1-3]", "1 node under no switch");
    assertThat(svg.getElementsByTagName("b").getLength()).isZero();
  }

  @Test
  void keepsNamesAsTextInTheReport() {
    assertThat(new String(bytes(MARKUP, Palette.LIGHT, PictureFormat.HTML), UTF_8))
        .contains("&lt;b&gt;&amp;amp")
        .doesNotContain("<b>&amp");
  }

  @Test
  void reportsThePicturePartitionsAndFindingsInOneFile() {
    String html =
        new String(bytes(Designs.sample("campus"), Palette.LIGHT, PictureFormat.HTML), UTF_8);
    assertThat(html)
        .contains(
            "<svg", "<b>gpu</b></td><td>16</td>", "<td>-N 16<", "unplaced-nodes", "cn[161-166]")
        .doesNotContain("<script", "href=", "src=");
  }

  @Test
  void paintsPngInTheChosenTheme() throws IOException {
    for (Palette palette : Palette.values()) {
      BufferedImage image =
          ImageIO.read(new ByteArrayInputStream(bytes(MARKUP, palette, PictureFormat.PNG)));
      Set<Integer> title =
          Arrays.stream(image.getRGB(0, 0, 120, 52, null, 0, 120))
              .map(pixel -> pixel & 0xffffff)
              .boxed()
              .collect(Collectors.toSet());
      assertThat(title).contains(palette.background(), palette.text());
    }
  }

  @Test
  void givesTheSameBytesEveryTime() {
    for (PictureFormat format : PictureFormat.values()) {
      assertThat(bytes(MARKUP, Palette.DARK, format))
          .isEqualTo(bytes(MARKUP, Palette.DARK, format));
    }
  }

  @Test
  void drawsADesignWithNothingInIt() {
    assertThat(
            new String(
                bytes(
                    Designs.of("slurm.conf", "ClusterName=bare\n"),
                    Palette.LIGHT,
                    PictureFormat.SVG),
                UTF_8))
        .contains("bare", "0 nodes")
        .doesNotContain("NaN");
  }

  private static byte[] bytes(Design design, Palette palette, PictureFormat format) {
    return PictureFile.of(
            DiagramPage.of(
                Diagrams.content(design, ""), design.notes(), ColourMode.ISLAND, palette),
            format)
        .bytes();
  }
}
