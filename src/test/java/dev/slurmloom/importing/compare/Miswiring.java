package dev.slurmloom.importing.compare;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A network with random mistakes in it, and what a comparison must say of them. */
public final class Miswiring {
  private final Cabling plan;
  private final Network network;
  private final List<Cable> untouched;
  private final List<Cable> rewired = new ArrayList<>();
  private final List<String> expected = new ArrayList<>();
  private final Random random;
  private int sparePort = 100;

  /** The mistakes share no port, so that each has one explanation. */
  public Miswiring(Cabling plan, long seed, int mistakes) {
    this.plan = plan;
    this.network = plan.network("ib").orElseThrow();
    this.random = new Random(seed);
    untouched = new ArrayList<>(network.cables());
    Collections.shuffle(untouched, random);
    while (expected.size() < mistakes) {
      switch (random.nextInt(4)) {
        case 0 -> expected.add(told(new CableDifference.Missing(untouched.removeLast())));
        case 1 -> add();
        case 2 -> move();
        default -> swap();
      }
    }
  }

  public Network built() {
    return Cabling.of(
            Stream.concat(untouched.stream(), rewired.stream()).toList(),
            plan.devices(),
            Map.of("ib", "InfiniBand"),
            _ -> false)
        .network("ib")
        .orElseThrow();
  }

  public List<String> expected() {
    return expected;
  }

  /** The same whichever end of a cable is named first, and whichever ends count as swapped. */
  public static String told(CableDifference difference) {
    return switch (difference) {
      case CableDifference.Missing(Cable cable) -> "missing " + ends(cable);
      case CableDifference.Extra(Cable cable) -> "extra " + ends(cable);
      case CableDifference.Moved moved -> "moved " + moved.from() + " to " + moved.to();
      case CableDifference.Swapped swap -> swapped(swap.planned());
      case CableDifference.Slow slow -> "slow " + ends(slow.cable());
    };
  }

  private void add() {
    CableEnd one = spare("");
    Cable cable = Cable.between("ib", one, spare(one.device()), untouched.getFirst().gbps());
    rewired.add(cable);
    expected.add(told(new CableDifference.Extra(cable)));
  }

  private void move() {
    Cable cable = untouched.removeLast();
    CableEnd to = spare(cable.a().device());
    rewired.add(cable.withEnds(cable.a(), to));
    expected.add(told(new CableDifference.Moved(cable, cable.b(), to)));
  }

  private void swap() {
    Cable one = untouched.removeLast();
    Cable other =
        untouched.stream()
            .filter(each -> !each.touches(one.a().device()) && !one.touches(each.a().device()))
            .findFirst()
            .orElseThrow();
    untouched.remove(other);
    rewired.addAll(List.of(one.withEnds(one.a(), other.b()), other.withEnds(other.a(), one.b())));
    expected.add(swapped(List.of(one, other)));
  }

  private CableEnd spare(String notOn) {
    List<String> switches =
        network.switches().stream().filter(name -> !name.equals(notOn)).toList();
    return new CableEnd(
        switches.get(random.nextInt(switches.size())), Integer.toString(sparePort++));
  }

  private static String swapped(List<Cable> cables) {
    return cables.stream()
        .map(Miswiring::ends)
        .sorted()
        .collect(Collectors.joining(", ", "swapped ", ""));
  }

  private static String ends(Cable cable) {
    return Stream.of(cable.a(), cable.b()).sorted().toList().toString();
  }
}
