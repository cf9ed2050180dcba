package dev.slurmloom.edit.nodes;

import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.release.NumberNotation;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What new nodes are to be, as typed.
 *
 * @param others further pairs for their line, such as NodeAddr
 */
public record NodeSpec(Map<HardwareField, String> hardware, Map<String, String> others) {
  /** Takes a pasted line apart. CPUs and Boards are dropped where they say nothing more. */
  public static NodeSpec of(PastedNode pasted) {
    Map<String, String> rest = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    rest.putAll(pasted.attributes());
    if (rest.getOrDefault("Boards", "1").equals("1")) {
      rest.remove("Boards");
      Optional.ofNullable(rest.remove("SocketsPerBoard"))
          .ifPresent(sockets -> rest.put("Sockets", sockets));
    }
    Map<HardwareField, String> hardware = new EnumMap<>(HardwareField.class);
    for (HardwareField field : HardwareField.values()) {
      NodeLineSplitter.spellings(field.key()).stream()
          .map(rest::remove)
          .filter(Objects::nonNull)
          .forEach(value -> hardware.put(field, value));
    }
    long product =
        Stream.of(HardwareField.SOCKETS, HardwareField.CORES, HardwareField.THREADS)
            .mapToLong(field -> NumberNotation.integer(hardware.getOrDefault(field, "")).orElse(0))
            .reduce(1, (a, b) -> a * b);
    rest.remove("CPUs", String.valueOf(product));
    return new NodeSpec(hardware, rest);
  }

  /** The other pairs as a line would have them. */
  public String othersText() {
    return others.entrySet().stream()
        .map(
            pair ->
                pair.getKey()
                    + "="
                    + (pair.getValue().contains(" ")
                        ? '"' + pair.getValue() + '"'
                        : pair.getValue()))
        .collect(Collectors.joining(" "));
  }
}
