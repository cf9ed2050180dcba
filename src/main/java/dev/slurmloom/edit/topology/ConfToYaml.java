package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Include;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfText;
import dev.slurmloom.edit.splice.YamlText;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes what topology.conf and its includes say as a topology.yaml. */
final class ConfToYaml {
  private static final String INDENT = "      ";

  private final IncludeWalk conf;
  private final TopologyKind kind;
  private final List<String> heading = new ArrayList<>();
  private final List<String> body = new ArrayList<>();

  private ConfToYaml(IncludeWalk conf, TopologyKind kind) {
    this.conf = conf;
    this.kind = kind;
  }

  static Design convert(Design design, Cluster cluster) {
    Topologies topologies = cluster.topologies();
    Topology topology = topologies.standard();
    IncludeWalk conf = topologies.conf();
    if (!topologies.inForce() && !conf.lines().isEmpty()) {
      throw new EditRefused(
          "TopologyPlugin does not switch topology.conf on, but a topology.yaml always counts."
              + " Switch the topology on first.");
    }
    FormatEdits.requireReadable(topology.kind(), cluster.release());
    ConfToYaml yaml = new ConfToYaml(conf, topology.kind());
    SourceText file = ConfUnitWriter.fileOf(design).source();
    yaml.read(file);
    Design converted = design;
    for (SourceText old : conf.files()) {
      converted = FormatEdits.drop(converted, old);
    }
    String text = String.join(file.newline(), yaml.lines(topology)) + file.newline();
    return SettingEdits.unset("TopologyPlugin")
        .apply(converted.with(DesignFile.of(FileRole.TOPOLOGY_YAML, text)), cluster);
  }

  private List<String> lines(Topology topology) {
    List<String> lines = new ArrayList<>(heading);
    lines.addAll(YamlText.item(YamlText.map("topology", topology.name(), "cluster_default", true)));
    lines.add("  " + kind.plugin() + ":");
    if (topology instanceof Blocks blocks && !blocks.sizes().isEmpty()) {
      if (blocks.sizes().stream().anyMatch(size -> blocks.levelOf(size) < 0)) {
        throw new EditRefused("Mend BlockSizes at " + blocks.sizes().getFirst().span() + " first.");
      }
      lines.add(
          "    block_sizes: "
              + YamlText.inline(blocks.sizes().stream().map(Blocks.Size::value).toList(), false));
    }
    lines.add(
        "    " + kind.yamlListKey() + (conf.records(kind.recordKey()).isEmpty() ? ": []" : ":"));
    lines.addAll(body);
    return lines;
  }

  private void read(SourceText file) {
    int done = file.contentStart();
    for (ConfLine line : ConfLine.allIn(file)) {
      file.span(done, line.span().start()).raw().lines().forEach(this::remark);
      done = line.span().end();
      read(line);
    }
    file.span(done, file.raw().length()).raw().lines().forEach(this::remark);
  }

  private void read(ConfLine line) {
    List<String> comments = new ArrayList<>(ConfText.comments(line.span()));
    if (!line.strays().isEmpty()) {
      throw cannotSay(line.strays().getFirst());
    } else if (line.startsWith(kind.recordKey())) {
      unit(line, comments);
    } else if (line.include() != null) {
      comments.forEach(this::remark);
      read(
          conf.includes().stream()
              .filter(include -> include.line().equals(line))
              .map(Include::file)
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow(
                  () -> new EditRefused("The file included at " + line.span() + " is missing."))
              .source());
    } else if (line.startsWith("BlockSizes")
        && kind == TopologyKind.BLOCK
        && line.pairs().size() == 1) {
      comments.forEach(this::remark);
    } else {
      throw cannotSay(line.head().span());
    }
  }

  private void unit(ConfLine line, List<String> comments) {
    Map<String, Object> unit = YamlText.map(kind.yamlNameKey(), line.head().value());
    for (Pair pair : line.pairs().subList(1, line.pairs().size())) {
      if (pair.is("Nodes")) {
        unit.put("nodes", pair.value());
      } else if (pair.is("Switches") && kind.hasLinks() && line.pair("Nodes").isEmpty()) {
        unit.put("children", pair.value());
      } else if (pair.is("LinkSpeed")) {
        // It affects nothing, and YAML has no key for it.
        comments.addFirst("# " + pair);
      } else {
        throw cannotSay(pair.span());
      }
    }
    List<String> lines = YamlText.item(unit);
    body.add(
        INDENT
            + lines.getFirst()
            + (comments.isEmpty() ? "" : " " + printable(String.join(" ", comments))));
    lines.stream().skip(1).forEach(rest -> body.add(INDENT + rest));
  }

  private void remark(String raw) {
    String comment = printable(raw.strip());
    if (body.isEmpty()) {
      heading.add(comment);
    } else {
      body.add(comment.isEmpty() ? "" : INDENT + comment);
    }
  }

  /** YAML must be printable UTF-8 even in comments; other bytes are taken as Latin-1. */
  private static String printable(String raw) {
    String text = Bytes.decode(raw);
    return (Bytes.encode(text).equals(raw) ? text : raw)
        .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}&&[^\t]]", " ");
  }

  private static EditRefused cannotSay(Span what) {
    return new EditRefused(
        "topology.yaml has no place for " + Words.brief(what.text()) + ", at " + what + ".");
  }
}
