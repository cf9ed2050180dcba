package dev.slurmloom.conformance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * A node with sound GRES and the lines of gres.conf for it, in which up to two things then slip.
 */
public final class RandomGresNode {
  public static final String TYPES = "GresTypes=gpu,shard,scratch";

  private final Random random;
  private final String name;
  private final int sockets;
  private final int cores;
  private final List<String> gres = new ArrayList<>();
  private final List<Map<String, String>> lines = new ArrayList<>();

  /** Words of AutoDetect are passed in, since a real slurmd here has no library to detect with. */
  public RandomGresNode(
      Random random, String name, int sockets, int cores, List<String> autoDetect) {
    this.random = random;
    this.name = name;
    this.sockets = sockets;
    this.cores = cores;
    makeSound();
    for (int slips = pick(0, 1, 1, 1, 1, 2); slips > 0; slips--) {
      slip(lines.get(random.nextInt(lines.size())), autoDetect);
    }
  }

  public String gres() {
    return "Gres=" + String.join(",", gres);
  }

  public String gresConf() {
    return lines.stream()
        .map(
            line ->
                line.entrySet().stream()
                    .map(Object::toString)
                    .collect(Collectors.joining(" ", "NodeName=" + name + " ", "\n")))
        .collect(Collectors.joining());
  }

  private void makeSound() {
    int each = pick(1, 2);
    List<String> types =
        pick(
            List.of(""),
            List.of("", ""),
            List.of("a100"),
            List.of("a100", "a100"),
            List.of("a100", "t4"));
    boolean bound = random.nextBoolean();
    for (int i = 0; i < types.size(); i++) {
      Map<String, String> line = line("gpu");
      if (!types.get(i).isEmpty()) {
        line.put("Type", types.get(i));
      }
      line.put("File", files(i * each, each));
      if (bound) {
        line.put("Cores", i % sockets * cores + "-" + ((i % sockets + 1) * cores - 1));
      }
    }
    types.stream()
        .distinct()
        .forEach(
            type ->
                gres.add(
                    "gpu:"
                        + (type.isEmpty() ? "" : type + ":")
                        + each * Collections.frequency(types, type)));
    int gpus = each * types.size();
    if (random.nextInt(3) == 0) {
      gres.add("shard:" + 4 * gpus);
      Map<String, String> line = line("shard");
      line.put("Count", String.valueOf(4 * gpus));
      if (random.nextBoolean()) {
        line.put("File", files(0, gpus));
      }
    }
    if (random.nextInt(4) == 0) {
      gres.add("scratch:10");
      line("scratch").put("Count", "10");
    }
  }

  private Map<String, String> line(String resource) {
    lines.add(new LinkedHashMap<>(Map.of("Name", resource)));
    return lines.getLast();
  }

  private static String files(int first, int count) {
    return "/dev/nvidia" + (count == 1 ? first : "[" + first + "-" + (first + count - 1) + "]");
  }

  private void slip(Map<String, String> line, List<String> autoDetect) {
    int entry = random.nextInt(gres.size());
    switch (random.nextInt(16)) {
      case 0 -> line.remove("File");
      case 1 -> line.remove("Type");
      case 2 -> line.put("Type", pick("h100", "A100", "a100", "t4"));
      case 3 -> line.put("Count", pick("1", "2", "4", "5", "16", "1k", "two", "1.5"));
      case 4 -> line.put("File", files(random.nextInt(4), pick(1, 2, 3)));
      case 5 -> lines.add(new LinkedHashMap<>(line));
      case 6 ->
          lines.removeIf(
              other -> other.equals(line) && lines.size() > 1 && lines.indexOf(other) > 0);
      case 7, 8 ->
          line.put(
              pick("Cores", "Cores", "CPUs"),
              "0-"
                  + (pick(cores / 2, cores, 2 * cores, sockets * cores, 2 * sockets * cores, 99)
                      - 1));
      case 9 ->
          line.put(
              "Flags",
              pick(
                  "nvidia_gpu_env",
                  "no_gpu_env",
                  "no_gpu_env,amd_gpu_env",
                  "explicit",
                  "nvidia_env"));
      case 10 -> line.put("Links", pick("-1", "-1,0", "-1,2,0,0,0", "0,0", "x"));
      case 11 -> {
        if (random.nextInt(4) > 0) {
          line.remove("File");
        }
        line.put("MultipleFiles", files(0, pick(1, 2, 2)));
      }
      case 12 -> gres.set(entry, gres.get(entry).replaceFirst("\\d+$", pick("1", "3", "8")));
      case 13 ->
          gres.set(
              entry,
              gres.get(entry).replaceFirst("^gpu:(\\D\\w*:)?", pick("gpu:", "gpu:h100:", "gpus:")));
      case 14 -> line.put("AutoDetect", autoDetect.get(random.nextInt(autoDetect.size())));
      default -> line.put("Name", pick("GPU", "gpus", "scratch"));
    }
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
