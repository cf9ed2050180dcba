package dev.slurmloom.importing.cables;

import dev.slurmloom.importing.tree.HostNameMatcher;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One name for a device that a list writes in several ways: n1, N1 and n1.example.org. */
public final class DeviceSpellings {
  private static final Pattern QUALIFIED =
      Pattern.compile("([A-Za-z\\d][\\w-]*+)(?:\\.[\\w-]++)*?\\.[A-Za-z][\\w-]*+\\.?");

  private DeviceSpellings() {}

  /**
   * Slurm's nodes get their own names. Any other device loses its domain, unless that alone tells
   * it from another, and keeps the letter case that it has first.
   */
  public static UnaryOperator<String> of(
      Collection<String> written, boolean keepDomain, HostNameMatcher hosts) {
    Set<String> distinct = new LinkedHashSet<>(written);
    Map<String, Set<String>> qualified = new HashMap<>();
    for (String name : distinct) {
      if (!shortened(name).equals(name)) {
        qualified.computeIfAbsent(lower(shortened(name)), _ -> new HashSet<>()).add(lower(name));
      }
    }
    Map<String, String> firstCase = new HashMap<>();
    Map<String, String> names = new HashMap<>();
    for (String name : distinct) {
      boolean whole =
          keepDomain || qualified.getOrDefault(lower(shortened(name)), Set.of()).size() > 1;
      String own = whole ? name : shortened(name);
      names.put(
          name,
          hosts.knownNode(name).orElseGet(() -> firstCase.computeIfAbsent(lower(own), _ -> own)));
    }
    return name -> names.getOrDefault(name, name);
  }

  private static String shortened(String name) {
    Matcher qualified = QUALIFIED.matcher(name);
    return name.length() < 255 && qualified.matches() ? qualified.group(1) : name;
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
