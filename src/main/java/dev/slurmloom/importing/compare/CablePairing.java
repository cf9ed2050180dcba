package dev.slurmloom.importing.compare;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableDifference.Moved;
import dev.slurmloom.network.CableEnd;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Pairs planned cables with found ones, both under the plan's names: those in place, then swaps,
 * then those with one end in place. An empty port fits any.
 */
final class CablePairing {
  /** Cables that have no partner yet. */
  private static final class Unpaired {
    final Set<Cable> cables;
    private final Map<CableEnd, Set<Cable>> byEnd = new HashMap<>();
    private final Map<String, Set<Cable>> byDevice = new HashMap<>();

    Unpaired(List<Cable> all) {
      cables = new LinkedHashSet<>(all);
      for (Cable cable : all) {
        for (CableEnd end : List.of(cable.a(), cable.b())) {
          byEnd.computeIfAbsent(end, _ -> new LinkedHashSet<>(2)).add(cable);
          byDevice.computeIfAbsent(end.device(), _ -> new LinkedHashSet<>()).add(cable);
        }
      }
    }

    void remove(Cable cable) {
      cables.remove(cable);
      for (CableEnd end : List.of(cable.a(), cable.b())) {
        byEnd.getOrDefault(end, new LinkedHashSet<>()).remove(cable);
        byDevice.getOrDefault(end.device(), new LinkedHashSet<>()).remove(cable);
      }
    }

    /** Those that may be in a port; the surest first. */
    Stream<Cable> at(CableEnd end) {
      return end.port().isEmpty()
          ? byDevice.getOrDefault(end.device(), Set.of()).stream()
          : Stream.of(end, new CableEnd(end.device(), ""))
              .flatMap(each -> byEnd.getOrDefault(each, Set.of()).stream());
    }
  }

  /** A cable with the end that is taken to have stayed. */
  private record Held(Cable cable, CableEnd stays, CableEnd moves) {}

  private final Unpaired planned;
  private final Unpaired found;
  private final ToIntFunction<String> tier;
  private final Map<Cable, Cable> inPlace = new LinkedHashMap<>();
  private final List<CableDifference> moves = new ArrayList<>();

  /** {@code tier} is 0 for a host. */
  CablePairing(List<Cable> plannedCables, List<Cable> foundCables, ToIntFunction<String> tier) {
    this.planned = new Unpaired(plannedCables);
    this.found = new Unpaired(foundCables);
    this.tier = tier;
    for (int sure = 2; sure >= 0; sure--) {
      pairInPlace(sure);
    }
    for (Cable cable : List.copyOf(planned.cables)) {
      Optional<CableDifference.Swapped> byLower = swap(held(cable, false));
      Optional<CableDifference.Swapped> byUpper = swap(held(cable, true));
      // Either pair of ends could be changed back. Two ports of one device are the least work.
      Optional<CableDifference.Swapped> swap =
          byUpper
              .filter(CablePairing::isOnOneDevice)
              .filter(_ -> byLower.filter(CablePairing::isOnOneDevice).isEmpty())
              .or(() -> byLower)
              .or(() -> byUpper);
      swap.ifPresent(this::take);
    }
    for (boolean upperStays : new boolean[] {false, true}) {
      for (Cable cable : List.copyOf(planned.cables)) {
        pairMoved(held(cable, upperStays));
      }
    }
  }

  /** Each planned cable that is where it should be, with what was found there. */
  Map<Cable, Cable> inPlace() {
    return inPlace;
  }

  List<CableDifference> moves() {
    return moves;
  }

  Set<Cable> notFound() {
    return planned.cables;
  }

  Set<Cable> notPlanned() {
    return found.cables;
  }

  /** Pairs cables of which at least so many ends are known to be in the planned port. */
  private void pairInPlace(int sure) {
    for (Cable cable : List.copyOf(planned.cables)) {
      Held own = held(cable, false);
      if (sure == 2 && (own.stays.port().isEmpty() || own.moves.port().isEmpty())) {
        continue;
      }
      joining(own.stays, own.moves)
          .filter(other -> sureEnds(cable, other) >= sure)
          .findFirst()
          .ifPresent(
              other -> {
                inPlace.put(cable, other);
                planned.remove(cable);
                found.remove(other);
              });
    }
  }

  private Stream<Cable> joining(CableEnd one, CableEnd other) {
    return found.at(one).filter(cable -> fits(farFrom(cable, one), other));
  }

  private Optional<CableDifference.Swapped> swap(Held own) {
    if (!planned.cables.contains(own.cable)) {
      return Optional.empty();
    }
    return hanging(own.stays)
        .map(cable -> farFrom(cable, own.stays))
        .filter(this::isOnePlace)
        .flatMap(
            to ->
                planned
                    .at(to)
                    .filter(other -> !other.equals(own.cable))
                    .filter(other -> joining(own.moves, farFrom(other, to)).findAny().isPresent())
                    .map(
                        other -> {
                          CableEnd place = other.at(to.device());
                          return new CableDifference.Swapped(
                              new Moved(own.cable, own.moves, place),
                              new Moved(other, place, own.moves));
                        }))
        .findFirst();
  }

  private void take(CableDifference.Swapped swap) {
    for (Moved half : List.of(swap.one(), swap.other())) {
      planned.remove(half.cable());
      joining(farFrom(half.cable(), half.from()), half.to()).findFirst().ifPresent(found::remove);
    }
    moves.add(swap);
  }

  private void pairMoved(Held own) {
    hanging(own.stays)
        .findFirst()
        .ifPresent(
            other -> {
              moves.add(new Moved(own.cable, own.moves, farFrom(other, own.stays)));
              planned.remove(own.cable);
              found.remove(other);
            });
  }

  /** The found cables that are surely in this port. None if it is an unnamed port of a switch. */
  private Stream<Cable> hanging(CableEnd end) {
    return isOnePlace(end)
        ? found.at(end).filter(cable -> isOnePlace(cable.at(end.device())))
        : Stream.empty();
  }

  private boolean isOnePlace(CableEnd end) {
    return !end.port().isEmpty() || tier.applyAsInt(end.device()) == 0;
  }

  private Held held(Cable cable, boolean upperStays) {
    boolean aIsLower = tier.applyAsInt(cable.a().device()) <= tier.applyAsInt(cable.b().device());
    return aIsLower == upperStays
        ? new Held(cable, cable.b(), cable.a())
        : new Held(cable, cable.a(), cable.b());
  }

  private static boolean isOnOneDevice(CableDifference.Swapped swap) {
    return swap.one().from().device().equals(swap.one().to().device());
  }

  private static int sureEnds(Cable cable, Cable other) {
    return (int)
        Stream.of(cable.a(), cable.b())
            .filter(end -> !end.port().isEmpty() && end.equals(other.at(end.device())))
            .count();
  }

  private static CableEnd farFrom(Cable cable, CableEnd end) {
    return cable.awayFrom(end.device());
  }

  private static boolean fits(CableEnd one, CableEnd other) {
    return one.device().equals(other.device())
        && (one.port().isEmpty() || other.port().isEmpty() || one.port().equals(other.port()));
  }
}
