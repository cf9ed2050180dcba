package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Expands and folds seeded random host lists beside scontrol. */
@Tag("conformance")
class HostlistConformanceTest {
  private static final int LISTS = 100;

  @ParameterizedTest
  @FieldSource("dev.slurmloom.conformance.RealSlurm#RELEASES")
  void expandsAndFoldsAsScontrolDoes(Release release) {
    Random random = new Random(release.label().hashCode());
    List<String> script = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < LISTS; i++) {
      String list = list(random);
      List<String> names = Hostlist.expand(list);
      script.add("scontrol show hostnames '" + list + "' | paste -sd,");
      expected.add(String.join(",", names));
      List<String> distinct = names.stream().distinct().toList();
      script.add("scontrol show hostlistsorted " + String.join(",", distinct));
      expected.add(Hostlist.fold(names));
    }

    Design design = Designs.tree("n1", "SwitchName=s Nodes=n1\n");
    List<String> said =
        RealSlurm.of(release).run(design, String.join("\n", script)).output().lines().toList();
    for (int i = 0; i < script.size(); i++) {
      assertThat(expected.get(i)).as(script.get(i)).isEqualTo(said.get(i));
    }
  }

  private static String list(Random random) {
    // One padding a list: where r[98-100] meets r[008-010], Slurm's order depends on its input's.
    String form = "[%0" + (1 + random.nextInt(3)) + "d-%d]";
    StringJoiner items = new StringJoiner(",");
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      StringBuilder item = new StringBuilder();
      for (int brackets = 1 + random.nextInt(3); brackets > 0; brackets--) {
        item.append(List.of("n", "r", "N", "gpu-").get(random.nextInt(4)));
        int low = List.of(0, 1, 8, 9, 10, 98).get(random.nextInt(6));
        item.append(String.format(Locale.ROOT, form, low, low + random.nextInt(3)));
      }
      items.add(item);
    }
    return items.toString();
  }
}
