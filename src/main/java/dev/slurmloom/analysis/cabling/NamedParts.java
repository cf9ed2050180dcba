package dev.slurmloom.analysis.cabling;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The devices and single cables that someone has named. */
public record NamedParts(Set<String> devices, Set<Cable> cables) {
  /** A comma in brackets belongs to a host list. */
  private static final Pattern SEPARATOR = Pattern.compile(",(?![^\\[\\]]*+])");

  /**
   * Reads host lists of devices, and DEVICE:PORT for the cable in a port, with commas between them.
   *
   * @throws InputException if the networks have no such device or cable
   */
  public static NamedParts named(List<String> lists, List<Network> networks) {
    NamedParts parts = new NamedParts(new LinkedHashSet<>(), new LinkedHashSet<>());
    Predicate<String> known = name -> networks.stream().anyMatch(network -> network.has(name));
    for (String list : lists) {
      for (String item : known.test(list) ? new String[] {list} : SEPARATOR.split(list, -1)) {
        parts.add(item.strip(), known, networks);
      }
    }
    return parts;
  }

  private void add(String item, Predicate<String> known, List<Network> networks) {
    int colon = item.indexOf(':');
    while (colon >= 0 && !known.test(item.substring(0, colon))) {
      colon = item.indexOf(':', colon + 1);
    }
    if (known.test(item)) {
      devices.add(item);
    } else if (colon >= 0) {
      String device = item.substring(0, colon);
      String port = item.substring(colon + 1);
      List<Cable> found =
          networks.stream()
              .flatMap(network -> network.cablesOf(device).stream())
              .filter(cable -> cable.at(device).port().equalsIgnoreCase(port))
              .toList();
      if (found.isEmpty()) {
        throw new InputException(device + " has no cable in port " + port);
      }
      cables.addAll(found);
    } else {
      List<String> names =
          item.contains("[") && !item.contains(":") ? Hostlist.expand(item) : List.of(item);
      List<String> unknown = names.stream().filter(known.negate()).toList();
      if (!unknown.isEmpty()) {
        throw new InputException(
            "No cable of "
                + Words.firstFew(networks.stream().map(Network::name).toList(), 4)
                + " goes to '"
                + Words.hosts(unknown)
                + "'");
      }
      devices.addAll(names);
    }
  }

  public boolean isEmpty() {
    return devices.isEmpty() && cables.isEmpty();
  }

  public NetworkFailure on(Network network) {
    return new NetworkFailure(network, devices, cables);
  }
}
