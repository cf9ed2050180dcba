package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.request.BadJobOption;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;

/** A parser under test: sound inputs to start from, and what must hold for any input. */
interface Target {
  /** Raw strings, of one char per byte. */
  List<String> seeds();

  /** Throws anything but a refusal if the input crashes the parser or breaks a promise. */
  void check(String raw);

  /** A refusal with a message is a proper answer to bad input. Returns whether it was read. */
  default boolean run(String raw) {
    try {
      check(raw);
      return true;
    } catch (InputException | EditRefused | BadJobOption refusal) {
      assertThat(refusal.getMessage()).isNotBlank();
      return false;
    }
  }

  static SequencedMap<String, Supplier<Target>> all() {
    SequencedMap<String, Supplier<Target>> all = new LinkedHashMap<>();
    all.put("hostlists", HostlistTarget::new);
    all.put("designs", () -> new DesignTarget(Packed::seeds));
    all.put("gres", () -> new DesignTarget(() -> seedsIn("gres.txt")));
    all.put("fabrics", FabricTarget::new);
    all.put("edits", EditTarget::new);
    all.put("pastes", PasteTarget::new);
    all.put("imports", ImportTarget::new);
    all.put("cable-lists", () -> new CableInputTarget("cable-lists.txt"));
    all.put("ptm", () -> new CableInputTarget("ptm.txt"));
    all.put("lldp", () -> new CableInputTarget("lldp.txt"));
    all.put("workbooks", WorkbookTarget::new);
    all.put("jobs", JobTarget::new);
    all.put("job-listings", JobListingTarget::new);
    all.put("drift", DriftTarget::new);
    all.put("listings", ListingTarget::new);
    all.put("states", StateTarget::new);
    all.put("queries", QueryTarget::new);
    return all;
  }

  /** The parts of a file in src/test/resources/fuzz, each after a line of {@code == title}. */
  static List<String> seedsIn(String name) {
    SourceText file = Disk.read(Path.of("src/test/resources/fuzz", name), name);
    return Arrays.stream(file.raw().split("(?m)^== .*\n")).skip(1).toList();
  }
}
