package dev.slurmloom.importing.compare;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortNumbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cabled ports of some networks, each with a key that is the same however it is spelt. */
final class CabledPorts {
  private static final Pattern DRIVER_NAME = Pattern.compile("(?:mlx\\d|hfi1)_(\\d{1,2})(/\\d)?");
  private static final Pattern HCA_NAME = Pattern.compile("hca-?(\\d{1,2})(/\\d)?");
  private static final Pattern TYPE_OF_PORT = Pattern.compile("^[a-z]+[ -]?(?=\\d)");
  private static final Pattern HARDWARE_ADDRESS =
      Pattern.compile("(\\p{XDigit}{2}[:-]){5}\\p{XDigit}{2}|(\\p{XDigit}{4}\\.){2}\\p{XDigit}{4}");

  /**
   * A cable as one of its devices sees it.
   *
   * @param key of its own port; empty where the name does not say which port that is
   */
  record Link(Cable cable, CableEnd own, String key, CableEnd far, String farKey) {}

  private final Map<String, List<Link>> links = new LinkedHashMap<>();
  private final Map<String, PortNumbers> switches = new HashMap<>();

  CabledPorts(List<Network> networks) {
    for (Network network : networks) {
      network.switches().forEach(name -> switches.put(name, new PortNumbers(network, name)));
      for (Cable cable : network.cables()) {
        String a = key(cable.a());
        String b = key(cable.b());
        add(new Link(cable, cable.a(), a, cable.b(), b));
        add(new Link(cable, cable.b(), b, cable.a(), a));
      }
    }
  }

  Set<String> devices() {
    return links.keySet();
  }

  List<Link> of(String device) {
    return links.getOrDefault(device, List.of());
  }

  boolean isSwitch(String device) {
    return switches.containsKey(device);
  }

  /** 2/1 on a QM9700 is 3, Eth1/1 is Ethernet1/1, and HCA-1 is usually mlx5_0. */
  String key(CableEnd end) {
    String label = end.port().toLowerCase(Locale.ROOT);
    if (label.contains("@") || HARDWARE_ADDRESS.matcher(label).matches()) {
      return "";
    }
    PortNumbers numbers = switches.get(end.device());
    if (numbers != null) {
      OptionalInt number = numbers.of(label);
      return number.isPresent()
          ? Integer.toString(number.getAsInt())
          : TYPE_OF_PORT.matcher(label).replaceFirst("");
    }
    Matcher driver = DRIVER_NAME.matcher(label);
    if (driver.matches()) {
      return Integer.parseInt(driver.group(1)) + 1 + secondPort(driver);
    }
    Matcher hca = HCA_NAME.matcher(label);
    return hca.matches() ? Integer.parseInt(hca.group(1)) + secondPort(hca) : label;
  }

  private static String secondPort(Matcher adapter) {
    String port = adapter.group(2);
    return port == null || port.equals("/1") ? "" : port;
  }

  private void add(Link link) {
    links.computeIfAbsent(link.own.device(), _ -> new ArrayList<>()).add(link);
  }
}
