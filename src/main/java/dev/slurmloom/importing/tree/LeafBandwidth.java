package dev.slurmloom.importing.tree;

import dev.slurmloom.text.Words;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/**
 * The bandwidth of a leaf towards its hosts and towards other switches.
 *
 * @param leaf the name of its group of switches
 */
public record LeafBandwidth(
    String leaf, int linksDown, double gbpsDown, int linksUp, double gbpsUp) {
  public LeafBandwidth named(String name) {
    return new LeafBandwidth(name, linksDown, gbpsDown, linksUp, gbpsUp);
  }

  /** Such as {@code 2:1}, or {@code 1.5:1}. */
  public String ratio() {
    return linksUp == 0 ? "no uplink" : ratio(gbpsDown, gbpsUp);
  }

  public static String ratio(double down, double up) {
    return new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(Locale.ROOT))
            .format(down / up)
        + ":1";
  }

  /** Such as {@code 24 links, 2,400 Gb/s}. */
  public String down() {
    return side(linksDown, gbpsDown);
  }

  public String up() {
    return side(linksUp, gbpsUp);
  }

  private static String side(int links, double gbps) {
    return Words.count(links, "link") + ", " + Words.number(Math.round(gbps)) + " Gb/s";
  }
}
