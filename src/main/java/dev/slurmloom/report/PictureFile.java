package dev.slurmloom.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.diagram.draw.DevicePage;
import dev.slurmloom.diagram.draw.DiagramPage;
import dev.slurmloom.diagram.paint.PngPainter;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.compare.DesignComparison;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bytes of a picture, and what they fail to show. */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record PictureFile(byte[] bytes, List<String> undrawn) {
  private static final int NAMED = 10;

  /** The same picture always gives the same bytes. */
  public static PictureFile of(DiagramPage picture, PictureFormat format) {

    return switch (format) {
      case SVG -> new PictureFile(picture.svg().getBytes(UTF_8), List.of());
      case HTML -> report(picture, null);
      case PNG -> of(picture.png());
    };
  }

  /** One view of a design. As HTML, it is the report, which has all three. */
  public static PictureFile of(DesignView view, DiagramPage topology, PictureFormat format) {
    if (view == DesignView.TOPOLOGY || format == PictureFormat.HTML) {
      return of(topology, format);
    }
    DevicePage page = new DevicePage(view, topology.devices(), topology.palette());
    if (page.isBlank()) {
      throw new EditRefused(
          "The " + view.word() + " view has nothing to draw. " + page.figures() + ".");
    }
    return format == PictureFormat.PNG
        ? of(page.png())
        : new PictureFile(page.svg().getBytes(UTF_8), List.of());
  }

  /** The HTML report, with the summary of a change if one is given. */
  public static PictureFile report(DiagramPage picture, @Nullable DesignComparison change) {
    return new PictureFile(new HtmlReport(picture, change).document().getBytes(UTF_8), List.of());
  }

  private static PictureFile of(PngPainter painter) {
    return new PictureFile(painter.png(), painter.undrawn());
  }

  /** Names the labels with letters that could not be drawn, if there are any. */
  public Optional<String> warning() {
    if (undrawn.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "PNG has no letters for "
            + Words.firstFew(undrawn, NAMED, label -> '"' + label + '"')
            + ", and shows ? for them. SVG keeps every name.");
  }
}
