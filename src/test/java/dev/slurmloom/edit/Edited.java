package dev.slurmloom.edit;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import java.util.List;

/** Applies edits to a design, for tests that compare the text. */
record Edited(Design design, Release release) {
  /** Takes paths and texts in turn, for the newest release. */
  static Edited of(String... pathsAndTexts) {
    return new Edited(Designs.of(pathsAndTexts), Release.newest());
  }

  Edited on(Release other) {
    return new Edited(design, other);
  }

  Edited after(Edit... edits) {
    return new Edited(Edit.sequence("", List.of(edits)).apply(design, cluster()), release);
  }

  /** The reason for which the edit is refused. */
  String refusal(Edit edit) {
    return catchThrowableOfType(EditRefused.class, () -> after(edit)).getMessage();
  }

  Cluster cluster() {
    return Cluster.resolve(design, release);
  }

  String text(String path) {
    return Designs.text(design, path);
  }

  String slurmConf() {
    return text("slurm.conf");
  }

  static List<String> names(String hostlist) {
    return Hostlist.expand(hostlist);
  }
}
