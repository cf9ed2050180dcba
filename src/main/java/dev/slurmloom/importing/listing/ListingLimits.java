package dev.slurmloom.importing.listing;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Span;
import java.util.List;

/** Holds the units and names of one listing within the limits. */
public final class ListingLimits {
  private int units;
  private long names;
  private long links;

  void addUnit(Span where) {
    if (++units > Limits.SWITCHES) {
      throw new LimitException(where, "over the limit of 65,535 switches");
    }
  }

  void addLinks(int more, Span where) {
    links += more;
    if (links > Limits.LINKS) {
      throw new LimitException(where, "the listing", Limits.LINKS, "links between switches");
    }
  }

  public List<String> addNames(List<String> more, Span where) {
    names += more.size();
    if (names > Hostlist.MAX_NAMES) {
      throw new LimitException(where, "over the limit of 1,000,000 nodes");
    }
    return more;
  }
}
