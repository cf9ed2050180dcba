package dev.slurmloom.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CableRowsTest {
  private static final List<String> TYPED =
      List.of(
          "\n",
          "\r\n",
          "\r",
          ",",
          "\"",
          ";",
          "#",
          "x",
          "7",
          "é",
          "",
          "ib,n1,p,leaf9,9,100\n",
          "a_device,b_device\n",
          "\"a\nb\"",
          "03-Jan",
          "total,,\n");

  /** Whatever is typed, and wherever, reading only the new lines gives what reading all does. */
  @Test
  void aChangedTableReadsAsAFreshOne() {
    Random random = new Random(1);
    for (int run = 0; run < 600; run++) {
      String text =
          run % 2 == 0
              ? Fabrics.twoTiers()
              : "Hall 2\r\n"
                  + Fabrics.twoTiers().replace("\n", "\r\n").replace("mlx5_0", "\"a,b\"");
      CableRows rows = CableRows.NONE.after(Fabrics.withCables(text));
      for (int step = 0; step < 4; step++) {
        for (int changes = random.nextInt(3); changes >= 0; changes--) {
          boolean wholeLines = random.nextBoolean();
          int start = random.nextInt(text.length());
          int end = Math.min(text.length(), start + random.nextInt(wholeLines ? 60 : 3));
          text =
              text.substring(0, wholeLines ? text.lastIndexOf('\n', start) + 1 : start)
                  + TYPED.get(random.nextInt(TYPED.size()))
                  + text.substring(wholeLines ? text.lastIndexOf('\n', end) + 1 : end);
        }
        Design design = Fabrics.withCables(text);
        rows = rows.after(design);
        assertThat(rows.table()).as(text).isEqualTo(CableRows.NONE.after(design).table());
      }
    }
  }
}
