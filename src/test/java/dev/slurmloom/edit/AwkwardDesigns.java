package dev.slurmloom.edit;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sound designs, written in every way that Slurm allows and nobody would choose. */
public final class AwkwardDesigns {
  private final Random random;
  private final String newline;
  private int comments;

  private AwkwardDesigns(Random random) {
    this.random = random;
    this.newline = pick("\n", "\r\n");
  }

  /** For Slurm 26.05: a tree or blocks, in topology.conf or topology.yaml. */
  public static Design next(Random random) {
    return new AwkwardDesigns(random).design();
  }

  private Design design() {
    boolean blocks = random.nextInt(4) == 0;
    List<List<String>> units =
        blocks
            ? List.of(
                List.of("b1", "nodes", "n[01-04]"),
                List.of("b2", "nodes", "n05,n06,n07,n08"),
                List.of("b3", "nodes", "r[1-2]c[1-2]"))
            : List.of(
                List.of("top", "children", "mid[1-2]"),
                List.of("s1", "nodes", "n[01-03],n04"),
                List.of("s2", "nodes", "n0[5-8],host1"),
                List.of("mid1", "children", "s1,s2"),
                List.of("s3", "nodes", "r[1-2]c[1-2]"),
                List.of("mid2", "children", "s[2-3]"),
                List.of("s4", "nodes", "x[1-3]-ib"));
    String kind = blocks ? "block" : "tree";
    boolean yaml = random.nextBoolean();
    String placed =
        random.nextInt(3) > 0
            ? "Weight=3"
            : "Topology="
                + (yaml ? "fabric" : "default")
                + (blocks ? ":b1" : pick(":s4", ":mid1:made"));
    String nodes =
        file(
            line("NodeName=DEFAULT", "RealMemory=9000", "Features=old"),
            line(
                "NodeName=n[01-04],n[05-08]",
                "CPUs=4",
                "NodeAddr=10.0.0.[1-8]",
                "Port=" + pick("7001-7008", "[7001-7008]", "7000")),
            line("NodeName=r[1-2]c[1-2]", "Procs=8", "Feature=\"big\"", "Gres=gpu:2"));
    String slurm =
        file(
            line("ClusterName=demo"),
            line("SlurmctldHost=head"),
            line("SelectType=select/cons_tres"),
            line("DefMemPerCPU=100"),
            line("GresTypes=gpu"),
            yaml ? "" : "TopologyPlugin=topology/" + kind,
            line("SuspendExcNodes=n[01-03]:2,r1c1"),
            line("SuspendExcParts=p1,p2"),
            "Include nodes.conf",
            line("NodeName=g[2,1]", "NodeHostname=host[2,1]", "CPUs=2"),
            line("NodeName=x[1-3]-ib", "CPUs=2", "Reason=\"disk \\#2\""),
            line("NodeName=y[1-2]", placed),
            line("DownNodes=n[07-08]", "State=DRAIN"),
            line("NodeSet=both", "Nodes=g[1-2],y1"),
            line("PartitionName=DEFAULT", "Nodes=n[01-08]", "MaxTime=60"),
            line("PartitionName=p1", "Default=YES"),
            line("PartitionName=p2", "Nodes=both,r1c[1-2],n01", "Alternate=p1"),
            line("PartitionName=p3", "Nodes=ALL"));
    return Designs.of(
            "slurm.conf",
            slurm,
            "nodes.conf",
            nodes,
            "gres.conf",
            file(line("NodeName=r[1-2]c[1-2]", "Name=gpu", "File=/dev/nvidia[0-1]")),
            yaml ? "topology.yaml" : "topology.conf",
            yaml ? yaml(kind, units) : conf(blocks, units))
        .withNotes(notes -> notes.withRelease(Release.V26_05));
  }

  private String conf(boolean blocks, List<List<String>> units) {
    return file(
        units.stream()
            .map(
                unit ->
                    line(
                        (blocks ? "BlockName=" : "SwitchName=") + unit.getFirst(),
                        (unit.get(1).equals("nodes") ? "Nodes=" : "Switches=") + unit.getLast()))
            .toArray(String[]::new));
  }

  private String yaml(String kind, List<List<String>> units) {
    String name = kind.equals("tree") ? "switch" : "block";
    String list = kind.equals("tree") ? "switches" : "blocks";
    Function<List<String>, String> braces =
        unit ->
            "{"
                + name
                + ": "
                + unit.getFirst()
                + ", "
                + unit.get(1)
                + ": \""
                + unit.getLast()
                + "\"}";
    List<String> lines =
        new ArrayList<>(
            List.of(pick("---", ""), "- topology: fabric" + comment(), "  " + kind + ":"));
    if (random.nextInt(4) == 0) {
      lines.add(
          "    "
              + list
              + ": "
              + units.stream()
                  .map(braces)
                  .collect(Collectors.joining(pick(", ", "," + newline + "       "), "[", "]")));
    } else {
      lines.add("    " + list + ":" + comment());
      String indent = pick("    ", "        ");
      for (List<String> unit : units) {
        String quote = pick("", "'", "\"");
        String named = name + ": " + unit.getFirst() + comment();
        String listed = unit.get(1) + ":  " + quote + unit.getLast() + quote + comment();
        String next = newline + indent + "  ";
        lines.add(
            indent
                + "-"
                + pick(
                    " " + braces.apply(unit),
                    " " + named + next + listed,
                    " " + listed + next + named,
                    next + named + next + listed));
      }
    }
    return file(lines.toArray(String[]::new));
  }

  private String file(String... lines) {
    return Arrays.stream(lines)
            .map(
                line ->
                    (random.nextInt(4) == 0 ? "# own line " + comments++ + " é" + newline : "")
                        + line)
            .collect(Collectors.joining(newline))
        + (lines[lines.length - 1].startsWith("Include") ? newline : pick(newline, ""));
  }

  private String line(String... pairs) {
    StringBuilder line = new StringBuilder(pick("", "", "  "));
    for (int i = 0; i < pairs.length; i++) {
      String[] parts = pairs[i].split("=", 2);
      line.append(
          i == 0
              ? ""
              : pick(
                  " ", " ", "\t", "    ", " \\" + newline + "  ", " \\ # within" + newline + "  "));
      line.append(
              pick(parts[0], parts[0].toLowerCase(Locale.ROOT), parts[0].toUpperCase(Locale.ROOT)))
          .append(pick("=", "=", " = "));
      line.append(
          pick(
              parts[1],
              parts[1],
              parts[1].replace(",", ",\\" + newline),
              parts[1].contains("\"") ? parts[1] : "\"" + parts[1] + "\""));
    }
    return line + comment();
  }

  private String comment() {
    return random.nextInt(3) == 0 ? " # - beside " + comments++ : "";
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
