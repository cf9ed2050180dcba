package dev.slurmloom.edit.splice;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.hostlist.HostlistItem;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Changes a written host list, leaving the items that are not concerned as they are. Names that
 * stay keep their order. Every method throws {@link EditRefused} for a list that cannot be read.
 */
public final class HostlistEditor {
  private HostlistEditor() {}

  /** Adds the names that the list lacks, inside an item of the same stem where there is one. */
  public static String add(String list, Collection<String> names) {
    Hostlist parsed = parse(list);
    Set<String> missing = new LinkedHashSet<>(listable(names));
    parsed.names().forEach(missing::remove);
    if (missing.isEmpty()) {
      return list;
    }
    IdentityHashMap<HostlistItem, List<String>> grown = new IdentityHashMap<>();
    List<String> rest = new ArrayList<>();
    Map<String, Optional<HostlistItem>> homes = new HashMap<>();
    for (String name : Hostlist.sort(missing)) {
      homes
          .computeIfAbsent(HostName.of(name).prefix(), stem -> home(parsed, stem))
          .filter(_ -> HostName.of(name).isNumbered())
          .ifPresentOrElse(
              item -> grown.computeIfAbsent(item, _ -> new ArrayList<>()).add(name),
              () -> rest.add(name));
    }
    String merged =
        rewrite(parsed, item -> joined(item.names(), grown.getOrDefault(item, List.of())));
    if (rest.isEmpty()) {
      return merged;
    }
    return (parsed.items().isEmpty() ? "" : merged.endsWith(",") ? merged : merged + ",")
        + Hostlist.foldInOrder(rest);
  }

  /** Adds names at the end and in the order given, for lists whose positions matter. */
  public static String append(String list, List<String> names) {
    Hostlist parsed = parse(list);
    listable(names);
    if (parsed.items().isEmpty()) {
      return Hostlist.foldInOrder(names);
    }
    HostlistItem last = parsed.items().getLast();
    return rewrite(
        parsed,
        item ->
            item.start() == last.start()
                ? Stream.concat(item.names().stream(), names.stream()).toList()
                : item.names());
  }

  /** Gives the empty text when no name is left. */
  public static String remove(String list, Collection<String> names) {
    Set<String> gone = names instanceof Set<String> set ? set : new HashSet<>(names);
    return rewrite(
        parse(list), item -> item.names().stream().filter(name -> !gone.contains(name)).toList());
  }

  /** Puts each new name in the place of the old one. */
  public static String rename(String list, Map<String, String> newNames) {
    return rewrite(
        parse(list),
        item ->
            listable(
                item.names().stream().map(name -> newNames.getOrDefault(name, name)).toList()));
  }

  /** Makes the list hold these names and no others, in any order. */
  public static String set(String list, Collection<String> names) {
    Set<String> kept = new HashSet<>(names);
    return add(
        rewrite(parse(list), item -> item.names().stream().filter(kept::contains).toList()), names);
  }

  /** Makes the list hold these names in this order. If it keeps its length, it keeps its items. */
  public static String setInOrder(String list, List<String> names) {
    Hostlist parsed = parse(list);
    if (parsed.size() != listable(names).size()) {
      return Hostlist.foldInOrder(names);
    }
    Iterator<String> next = names.iterator();
    return rewrite(parsed, item -> item.names().stream().map(_ -> next.next()).toList());
  }

  /** Keeps the names at some positions, counted from 0. */
  public static String select(String list, IntPredicate positions) {
    int[] next = {0};
    return rewrite(
        parse(list), item -> item.names().stream().filter(_ -> positions.test(next[0]++)).toList());
  }

  public static Hostlist parse(String list) {
    try {
      return Hostlist.parse(list);
    } catch (HostlistException e) {
      throw new EditRefused(
          "\"" + Words.brief(list) + "\" is not a host list: " + e.getMessage() + ".");
    }
  }

  private static <T extends Collection<String>> T listable(T names) {
    for (String name : names) {
      if (name.isEmpty() || name.chars().anyMatch(c -> c <= ' ' || c == ',' || c == '[')) {
        throw new EditRefused("\"" + Words.brief(name) + "\" cannot stand in a host list.");
      }
    }
    return names;
  }

  /** The item to take new names of a stem; none where the list spells such names out one by one. */
  private static Optional<HostlistItem> home(Hostlist list, String stem) {
    List<HostlistItem> alike =
        list.items().stream()
            .filter(item -> item.brackets().size() <= 1 && !item.hasSuffix())
            .filter(item -> HostName.of(item.texts().getFirst()).prefix().equals(stem))
            .filter(
                item ->
                    !item.brackets().isEmpty() || HostName.of(item.texts().getFirst()).isNumbered())
            .toList();
    return alike.reversed().stream()
        .filter(item -> alike.size() == 1 || !item.brackets().isEmpty())
        .findFirst();
  }

  private static List<String> joined(List<String> held, List<String> added) {
    if (added.isEmpty()) {
      return held;
    }
    List<String> all = Stream.concat(held.stream(), added.stream()).toList();
    return Hostlist.sort(held).equals(held) ? Hostlist.sort(all) : all;
  }

  private static String rewrite(Hostlist list, Function<HostlistItem, List<String>> change) {
    String text = list.text();
    StringBuilder out = new StringBuilder();
    boolean changed = false;
    int copied = 0;
    for (HostlistItem item : list.items()) {
      List<String> names = change.apply(item);
      boolean same = names.equals(item.names());
      changed |= !same;
      if (!names.isEmpty()) {
        out.append(text, out.isEmpty() ? item.start() : copied, item.start());
        out.append(same ? text.substring(item.start(), item.end()) : spell(item, names));
      }
      copied = item.end();
    }
    return !changed ? text : out.isEmpty() ? "" : out + text.substring(copied);
  }

  /** Keeps the item's own text round its bracket, as in {@code n0[1-4]-ib}, if the names allow. */
  private static String spell(HostlistItem item, List<String> names) {
    if (item.brackets().size() == 1) {
      String before = item.texts().getFirst();
      String after = item.texts().getLast();
      List<String> numbers =
          names.stream()
              .filter(
                  name ->
                      name.length() > before.length() + after.length()
                          && name.startsWith(before)
                          && name.endsWith(after))
              .map(name -> name.substring(before.length(), name.length() - after.length()))
              .filter(digits -> HostName.of(digits).prefixLength() == 0)
              .toList();
      if (numbers.size() == names.size()) {
        return before + Hostlist.foldInOrder(numbers) + after;
      }
    }
    return Hostlist.foldInOrder(names);
  }
}
