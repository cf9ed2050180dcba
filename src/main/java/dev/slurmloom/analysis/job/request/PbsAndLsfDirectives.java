package dev.slurmloom.analysis.job.request;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** The #PBS and #BSUB lines of a script, which sbatch takes for options of its own. */
final class PbsAndLsfDirectives {
  private static final Map<String, String> PBS_OPTIONS =
      Map.of(
          "a", "begin", "A", "account", "h", "hold", "J", "array", "t", "array", "q", "partition");
  private static final Map<String, String> PBS_RESOURCES =
      Map.of(
          "walltime", "time",
          "cput", "time",
          "pcput", "time",
          "mem", "mem",
          "file", "tmp",
          "proc", "constraint",
          "select", "nodes",
          "ncpus", "mincpus",
          "mpiprocs", "ntasks-per-node");

  /** Most values run to the next comma, so {@code mem=4gb:ncpus=2} is a bad size to sbatch too. */
  private static final Pattern PBS_RESOURCE =
      Pattern.compile("(?i)(select|ncpus|mpiprocs)=([^:]*)|([a-z]+)=([^,]*)");

  private PbsAndLsfDirectives() {}

  static void readPbs(List<String> words, SbatchOptionReader reader) {
    forEachOption(
        "#PBS",
        words,
        "aAcCdejJklmMNopqrStuvWw",
        "hIVz",
        reader,
        (letter, value) -> {
          if (letter.equals("l")) {
            readResources(value, reader);
          } else if (PBS_OPTIONS.containsKey(letter)) {
            reader.take(PBS_OPTIONS.getOrDefault(letter, ""), value);
          }
        });
  }

  static void readLsf(List<String> words, SbatchOptionReader reader) {
    forEachOption(
        "#BSUB",
        words.stream().map(word -> word.equals("-cwd") ? "-c" : word).toList(),
        "ceJmMnoqW",
        "x",
        reader,
        (letter, value) -> {
          switch (letter) {
            case "m" -> reader.take("nodelist", value.replace(' ', ','));
            case "M" -> reader.take("mem-per-cpu", value.matches("\\d+") ? value + "K" : value);
            case "n" -> reader.take("ntasks", value.substring(value.indexOf(',') + 1));
            case "q" -> reader.take("partition", value);
            case "W" -> reader.take("time", value);
            case "x" -> reader.take("exclusive", "");
            default -> {}
          }
        });
  }

  private static void forEachOption(
      String mark,
      List<String> words,
      String withValue,
      String withoutValue,
      SbatchOptionReader reader,
      BiConsumer<String, String> take) {
    Deque<String> rest = new ArrayDeque<>(words);
    while (!rest.isEmpty()) {
      String word = rest.removeFirst();
      String letter = word.length() > 1 && word.startsWith("-") ? word.substring(1, 2) : "?";
      if (withoutValue.contains(letter)) {
        take.accept(letter, "");
      } else if (withValue.contains(letter) && (word.length() > 2 || !rest.isEmpty())) {
        take.accept(letter, word.length() > 2 ? word.substring(2) : rest.removeFirst());
      } else {
        reader.refuse(
            "sbatch reads %s lines too, and cannot read \"%s\" there; --ignore-pbs skips them."
                .formatted(mark, word));
        return;
      }
    }
  }

  private static void readResources(String list, SbatchOptionReader reader) {
    Map<String, String> given = new HashMap<>();
    PBS_RESOURCE
        .matcher(list)
        .results()
        .forEach(
            item -> {
              int name = item.group(1) != null ? 1 : 3;
              String key = item.group(name).toLowerCase(Locale.ROOT);
              String value = item.group(name + 1);
              given.put(key, value);
              if (key.equals("nodes")) {
                readNodes(value, reader);
              } else if (PBS_RESOURCES.containsKey(key)) {
                reader.take(PBS_RESOURCES.getOrDefault(key, ""), value);
              }
            });
    int cpus = reader.request().count(JobOption.MINCPUS);
    int tasks = reader.request().count(JobOption.NTASKS_PER_NODE);
    if (given.keySet().containsAll(List.of("select", "ncpus", "mpiprocs")) && cpus > tasks) {
      reader.take("cpus-per-task", Integer.toString(cpus / Math.max(1, tasks)));
    }
    boolean accelerated = "true".equalsIgnoreCase(given.get("accelerator"));
    if (accelerated || given.containsKey("naccelerators")) {
      String gpus = "gpu:" + given.getOrDefault("naccelerators", "1");
      String gres = reader.request().text(JobOption.GRES);
      reader.take("gres", gres.isEmpty() ? gpus : gres + "," + gpus);
    }
  }

  /** Such as {@code 2:ppn=4:gpus=1}. Any other word is taken for a node's name. */
  private static void readNodes(String value, SbatchOptionReader reader) {
    long nodes = 0;
    long tasksPerNode = 0;
    List<String> hosts = new ArrayList<>();
    for (String part : value.split("[:+]", -1)) {
      if (part.startsWith("gpus=")) {
        reader.take("gpus-per-node", part.substring("gpus=".length()));
      } else if (part.matches("ppn=\\d{1,6}")) {
        tasksPerNode += Long.parseLong(part.substring("ppn=".length()));
      } else if (part.matches("\\d{1,6}")) {
        nodes += Long.parseLong(part);
      } else if (!part.isEmpty()) {
        hosts.add(part);
      }
    }
    if (nodes > 0) {
      reader.take("nodes", Long.toString(nodes));
    }
    if (tasksPerNode > 0) {
      reader.take("ntasks", Long.toString(tasksPerNode * Math.max(1, nodes)));
    }
    if (!hosts.isEmpty()) {
      reader.take("nodelist", String.join(",", hosts));
    }
  }
}
