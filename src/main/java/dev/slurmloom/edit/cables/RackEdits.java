package dev.slurmloom.edit.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.OtherKeys;
import dev.slurmloom.design.notes.RackNotes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Edits of racks, and of where devices are in them. */
public final class RackEdits {
  private static final int MOST_NEW_RACKS = 10_000;
  private static final Pattern PLACE =
      Pattern.compile("([^,]+?)(?:(?:\\s*,\\s*|\\s+(?=[Uu]))[Uu]?(\\d{1,6}))?");

  private RackEdits() {}

  /** Adds empty racks. */
  public static Edit add(List<String> names, int height) {
    return new Edit(
        "Add " + (names.size() == 1 ? "rack " : "racks ") + NewNames.brief(names),
        (design, cluster) -> {
          if (names.isEmpty() || names.size() > MOST_NEW_RACKS) {
            throw new EditRefused("Name from 1 to " + Words.count(MOST_NEW_RACKS, "rack") + ".");
          }
          Racks racks = cluster.racks();
          names.forEach(name -> requireNew(racks, name));
          requireHeight(height);
          return noted(design, names.stream().collect(Collectors.toMap(name -> name, _ -> height)));
        });
  }

  /** Gives a rack a name and a height; its devices follow. */
  public static Edit change(String name, String newName, int height) {
    return new Edit(
        "Change rack " + name,
        (design, cluster) -> {
          RackPlaces places = new RackPlaces(cluster.racks());
          Rack rack = places.rack(name);
          if (!newName.equals(name)) {
            requireNew(places.racks(), newName);
          }
          requireHeight(height);
          for (Device device : rack.devices()) {
            if (rack.seats(device) && device.topUnit() > height) {
              throw new EditRefused(device.name() + " reaches unit " + device.topUnit() + ".");
            }
          }
          Design renamed =
              written(
                      design,
                      cluster,
                      rack.devices().stream()
                          .map(device -> device.placed(newName, device.unit(), device.height()))
                          .toList())
                  .withNotes(notes -> notes.withRacks(all -> all.renamed(name, newName)));
          return height == rack.height() ? renamed : noted(renamed, Map.of(newName, height));
        });
  }

  /** Their devices stay in the design, in no rack. */
  public static Edit remove(List<String> names) {
    return new Edit(
        "Remove " + (names.size() == 1 ? "rack " : "racks ") + NewNames.brief(names),
        (design, cluster) -> {
          RackPlaces places = new RackPlaces(cluster.racks());
          List<Device> out =
              names.stream()
                  .flatMap(name -> places.rack(name).devices().stream())
                  .map(device -> device.placed("", 0, device.height()))
                  .toList();
          return written(design, cluster, out)
              .withNotes(notes -> notes.withRacks(all -> all.without(Set.copyOf(names))));
        });
  }

  /** See {@link RackPlaces#moved}. */
  public static Edit move(Collection<String> devices, String held, String rack, int unit) {
    return placing(
        "Move " + NewNames.brief(devices) + " to " + rack,
        places -> places.moved(devices, held, rack, unit));
  }

  public static Edit takeOut(Collection<String> devices) {
    return each(
        "Take " + NewNames.brief(devices) + " out of the rack",
        devices,
        device -> device.placed("", 0, device.height()));
  }

  /**
   * Takes a place as {@link Device#place} writes it. Several devices are stacked from the unit.
   * With no unit they get the lowest that are free, and with no rack they are taken out.
   */
  public static Edit place(List<String> devices, String typed) {
    if (typed.isBlank()) {
      return takeOut(devices);
    }
    Matcher place = PLACE.matcher(typed.strip());
    if (!place.matches()) {
      throw new EditRefused("Write a rack and a unit, such as B01, 12.");
    }
    String rack = place.group(1);
    if (place.group(2) == null) {
      return fill(devices, new RackPlaces.Fill(List.of(rack), 0, 0, 1));
    }
    int unit = Integer.parseInt(place.group(2));
    if (unit == 0) {
      throw new EditRefused("The lowest unit of a rack is 1.");
    }
    return placing(
        "Move " + NewNames.brief(devices) + " to " + rack,
        places ->
            places.moved(
                devices,
                Collections.min(places.devices(devices), Comparator.comparingInt(Device::unit))
                    .name(),
                rack,
                unit));
  }

  /** In rack units; 0 if it is not known. */
  public static Edit setHeight(Collection<String> devices, int height) {
    requireHeight(Math.max(1, height));
    return each(
        "Set the height of " + NewNames.brief(devices),
        devices,
        device -> device.placed(device.rack(), device.unit(), height));
  }

  public static Edit fill(Collection<String> devices, RackPlaces.Fill fill) {
    return placing(
        "Fill racks with " + NewNames.brief(devices), places -> places.dealt(devices, fill));
  }

  private static Edit each(String name, Collection<String> devices, UnaryOperator<Device> change) {
    return placing(name, places -> places.devices(devices).stream().map(change).toList());
  }

  private static Edit placing(String name, Function<RackPlaces, List<Device>> plan) {
    return new Edit(
        name,
        (design, cluster) -> {
          RackPlaces places = new RackPlaces(cluster.racks());
          Racks racks = places.racks();
          List<Device> placed = plan.apply(places);
          NewNames.require(places.obstacle(placed));
          placed.stream()
              .map(Device::rack)
              .filter(rack -> !rack.isEmpty() && racks.rack(rack).isEmpty())
              .distinct()
              .forEach(rack -> requireNew(racks, rack));
          Design changed =
              written(
                  design,
                  cluster,
                  placed.stream()
                      .filter(device -> !racks.device(device.name()).equals(Optional.of(device)))
                      .toList());
          return keepingRacks(racks, changed, placed);
        });
  }

  /** A rack that only its devices stood for must not vanish or shrink when they leave. */
  private static Design keepingRacks(Racks before, Design changed, List<Device> placed) {
    Set<String> moved = placed.stream().map(Device::name).collect(Collectors.toSet());
    Set<String> filled = placed.stream().map(Device::rack).collect(Collectors.toSet());
    return noted(
        changed,
        before.holding(moved).stream()
            .filter(
                rack ->
                    rack.height() != Rack.USUAL_HEIGHT
                        || (moved.containsAll(rack.names()) && !filled.contains(rack.name())))
            .collect(Collectors.toMap(Rack::name, Rack::height)));
  }

  private static Design written(Design design, Cluster cluster, List<Device> devices) {
    return CableEdits.change("Place devices", (change, _) -> devices.forEach(change::put))
        .apply(design, cluster);
  }

  private static Design noted(Design design, Map<String, Integer> heights) {
    Map<String, RackNotes> racks = new HashMap<>();
    heights.forEach(
        (name, height) -> {
          Optional<RackNotes> held = design.notes().racks().get(name);
          racks.put(name, new RackNotes(height, held.map(RackNotes::other).orElse(OtherKeys.NONE)));
        });
    return racks.isEmpty()
        ? design
        : design.withNotes(notes -> notes.withRacks(all -> all.withAll(racks)));
  }

  private static void requireNew(Racks racks, String name) {
    CableEdits.requireName(name);
    if (racks.rack(name).isPresent()) {
      throw new EditRefused("There is a rack " + name + " already.");
    }
  }

  private static void requireHeight(int height) {
    if (height < 1 || height > RackNotes.MOST_UNITS) {
      throw new EditRefused("A height is from 1 to " + RackNotes.MOST_UNITS + " units.");
    }
  }
}
