package dev.slurmloom.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.text.Bytes;
import java.util.List;
import java.util.Set;

/** A list is refused at a place within it, or expands to names that folding gives back. */
final class HostlistTarget implements Target {
  private static final int MOST_EXPANDED = 5000;

  @Override
  public List<String> seeds() {
    return List.of(
        "n[1-4]",
        "r[1-2]n[08-10,3],login",
        "a1,a2 b[1-2]-ib",
        "10.0.[0-1].[9-11]",
        "n01,n1,n001,n");
  }

  @Override
  public void check(String raw) {
    String text = Bytes.decode(raw);
    Hostlist list;
    try {
      list = Hostlist.parse(text);
    } catch (HostlistException refusal) {
      assertThat(refusal.offset()).isBetween(0, text.length());
      return;
    }
    if (list.size() <= MOST_EXPANDED) {
      List<String> names = list.names();
      assertThat(names).hasSize((int) list.size());
      assertThat(Hostlist.expand(Hostlist.foldInOrder(names))).isEqualTo(names);
      assertThat(Set.copyOf(Hostlist.expand(Hostlist.fold(names)))).isEqualTo(Set.copyOf(names));
    }
  }
}
