package dev.slurmloom.network;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers by which InfiniBand's tools know the ports of a switch, from the labels on it. */
public final class PortNumbers {
  private static final Pattern PLAIN = Pattern.compile("(?i)(?:port ?|p|ib1/)?(\\d{1,3})");

  /** 17/2, sw17p2, 1/17/2 and IB1/17/2 are the second port of cage 17. */
  private static final Pattern IN_CAGE =
      Pattern.compile("(?i)(?:sw|port ?|(?:ib)?1/)?(\\d{1,3})[/p](\\d)");

  private static final Pattern TWO_IN_A_CAGE =
      Pattern.compile("(?i).*(?:Q[MT]?[89]7\\d0|Q3[24]\\d\\d).*");

  private final int portsInCage;

  /** For a switch of a network. Its model says how many ports a cage has, or else its labels do. */
  public PortNumbers(Network network, String device) {
    int most = TWO_IN_A_CAGE.matcher(network.device(device).model()).matches() ? 2 : 1;
    for (Cable cable : network.cablesOf(device)) {
      Matcher caged = IN_CAGE.matcher(cable.at(device).port());
      if (caged.matches()) {
        int part = Integer.parseInt(caged.group(2));
        most = Math.max(most, part + part % 2);
      }
    }
    portsInCage = most;
  }

  /** The number in a label such as 17 or swp17s0, without a pattern's cost; 0 for any other. */
  public static int printedOn(String label) {
    int at = label.startsWith("swp") ? 3 : 0;
    int number = 0;
    for (; at < label.length() && at < 8 && Character.isDigit(label.charAt(at)); at++) {
      number = number * 10 + Character.digit(label.charAt(at), 10);
    }
    return at == label.length() || label.startsWith("swp") ? number : 0;
  }

  /** Empty for a label that gives none, such as swp1. */
  public OptionalInt of(String label) {
    Matcher plain = PLAIN.matcher(label);
    Matcher caged = IN_CAGE.matcher(label);
    int number = 0;
    if (plain.matches()) {
      number = Integer.parseInt(plain.group(1));
    } else if (caged.matches()) {
      number =
          (Integer.parseInt(caged.group(1)) - 1) * portsInCage + Integer.parseInt(caged.group(2));
    }
    return number > 0 ? OptionalInt.of(number) : OptionalInt.empty();
  }
}
