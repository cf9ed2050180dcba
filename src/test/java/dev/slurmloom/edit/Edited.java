package dev.slurmloom.edit;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import java.util.List;

/** Applies edits to a design, for tests that compare the text. */
public record Edited(Design design, Release release) {
  /** Takes paths and texts in turn, for the newest release. */
  public static Edited of(String... pathsAndTexts) {
    return new Edited(Designs.of(pathsAndTexts), Release.newest());
  }

  public Edited on(Release other) {
    return new Edited(design, other);
  }

  public Edited after(Edit... edits) {
    return new Edited(Edit.sequence("", List.of(edits)).apply(design, cluster()), release);
  }

  /** The reason for which the edit is refused. */
  public String refusal(Edit edit) {
    return catchThrowableOfType(EditRefused.class, () -> after(edit)).getMessage();
  }

  public Cluster cluster() {
    return Cluster.resolve(design, release);
  }

  public String text(String path) {
    return Designs.text(design, path);
  }

  public String slurmConf() {
    return text("slurm.conf");
  }

  public static List<String> names(String hostlist) {
    return Hostlist.expand(hostlist);
  }
}
