package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.diagram.draw.DiagramPage;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.report.PictureFile;
import dev.slurmloom.report.PictureFormat;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.Fixer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Any files resolve, are checked, fixed, drawn and exported, and keep their bytes. */
record DesignTarget(Supplier<List<String>> designs) implements Target {
  /** Drawing and fixing larger clusters finds nothing more, and starves the run. */
  private static final int MOST_NODES = 2000;

  @Override
  public List<String> seeds() {
    return designs.get();
  }

  @Override
  public void check(String raw) {
    check(Packed.open(raw));
  }

  /** Returns whether it was small enough to be drawn. */
  static boolean check(Snapshot snapshot) {
    snapshot.design().files().values().stream()
        .filter(file -> file.path().endsWith(".conf"))
        .forEach(file -> checkNothingIsSkipped(file.source()));
    snapshot.report().findings().forEach(DesignTarget::checkPlace);
    boolean isSmall = snapshot.cluster().nodes().size() <= MOST_NODES;
    if (isSmall) {
      snapshot.cluster().partitions().forEach(snapshot.analysis()::largestJob);
      snapshot.cluster().topologies().all().forEach(topology -> draw(snapshot, topology));
      fix(snapshot);
      export(snapshot);
    }
    return isSmall;
  }

  private static void checkNothingIsSkipped(SourceText source) {
    StringBuilder skipped = new StringBuilder();
    int at = source.contentStart();
    for (ConfLine line : ConfLine.allIn(source)) {
      skipped.append(source.raw(), at, line.span().start());
      at = line.span().end();
    }
    skipped.append(source.raw(), at, source.raw().length());
    assertThat(skipped.toString().replaceAll("[#\0][^\n]*|[\\s\\\\]", "")).isEmpty();
  }

  private static void checkPlace(Finding finding) {
    assertThat(finding.message()).isNotBlank();
    Span span = finding.span();
    if (span != null) {
      assertThat(span.end())
          .as(finding.rule())
          .isBetween(span.start(), span.source().raw().length());
      assertThat(span.column()).isPositive();
    }
  }

  private static void draw(Snapshot snapshot, Topology topology) {
    DiagramContent content =
        new DiagramContent(snapshot.analysis(), snapshot.report(), topology.name());
    DiagramPage page =
        DiagramPage.of(content, snapshot.design().notes(), ColourMode.ISLAND, Palette.LIGHT);
    for (DesignView view : DesignView.values()) {
      if (view == DesignView.TOPOLOGY || !snapshot.cluster().cabling().cables().isEmpty()) {
        assertThat(Bytes.raw(PictureFile.of(view, page, PictureFormat.SVG).bytes()))
            .contains("</svg>")
            .doesNotContain("\"NaN", "\0");
      }
    }
  }

  private static void fix(Snapshot snapshot) {
    for (Finding finding : snapshot.report().findings()) {
      for (Fix fix : finding.fixes()) {
        try {
          snapshot.apply(fix.edit());
        } catch (EditRefused refusal) {
          assertThat(refusal.getMessage()).isNotBlank();
        }
      }
    }
    assertThat(Fixer.applySafe(snapshot).snapshot().report().count(Severity.FATAL))
        .isLessThanOrEqualTo(snapshot.report().count(Severity.FATAL));
  }

  private static void export(Snapshot snapshot) {
    Map<String, SourceText> contents =
        Bundle.of(snapshot.design(), snapshot.cluster(), Map.of(), Optional.empty()).contents();
    for (DesignFile file : snapshot.design().files().values()) {
      if (file.role().isNamed() && contents.containsKey(file.path())) {
        assertThat(contents.get(file.path()).raw()).isEqualTo(file.source().raw());
      }
    }
  }
}
