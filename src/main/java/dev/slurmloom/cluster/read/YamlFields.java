package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.syntax.YamlNode.Scalar;
import dev.slurmloom.syntax.YamlNode.Sequence;
import dev.slurmloom.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Typed access to topology.yaml, which notes each value of the wrong shape and reads on. */
record YamlFields(List<TopologyFlaw> flaws) {
  void refuse(Span span, String cause) {
    flaws.add(new TopologyFlaw(TopologyFlaw.Kind.YAML_SCHEMA, span, cause));
  }

  /** Notes the keys that Slurm would ignore, and the first that it would overwrite. */
  void expectKeys(Mapping mapping, String... known) {
    Set<String> seen = new HashSet<>();
    mapping.entries().stream()
        .map(YamlNode.Entry::key)
        .filter(key -> !seen.add(key.value()))
        .findFirst()
        .ifPresent(
            key ->
                flaws.add(
                    new TopologyFlaw(
                        TopologyFlaw.Kind.YAML_REPEATED_KEY, key.span(), key.value())));
    for (YamlNode.Entry entry : mapping.entries()) {
      if (!List.of(known).contains(entry.key().value())) {
        flaws.add(
            new TopologyFlaw(
                TopologyFlaw.Kind.YAML_UNKNOWN_KEY, entry.key().span(), String.join(",", known)));
      }
    }
  }

  /** Notes the keys whose value is a list or mapping where Slurm wants one string. */
  void expectText(Mapping mapping, String... keys) {
    for (String key : keys) {
      mapping
          .get(key)
          .filter(value -> !(value instanceof Scalar))
          .ifPresent(
              value ->
                  refuse(
                      value.span(),
                      key + " must be one string; quote a host list that starts with ["));
    }
  }

  Optional<Mapping> mapping(YamlNode value, String what) {
    if (value instanceof Mapping mapping) {
      return Optional.of(mapping);
    }
    refuse(value.span(), what + " must be a mapping");
    return Optional.empty();
  }

  /** A single mapping is accepted in place of a list of one. */
  List<Mapping> mappings(YamlNode value, String what) {
    return switch (value) {
      case Mapping single -> List.of(single);
      case Sequence list ->
          list.items().stream()
              .flatMap(item -> mapping(item, "each entry of " + what).stream())
              .toList();
      case Scalar _ -> {
        refuse(value.span(), what + " must be a list");
        yield List.of();
      }
    };
  }

  List<Mapping> mappingsUnder(Mapping parent, String key) {
    return parent.entry(key).map(entry -> mappings(entry.value(), key)).orElse(List.of());
  }

  Optional<TorusPoint> point(Mapping parent, String key) {
    return parent
        .entry(key)
        .flatMap(entry -> mapping(entry.value(), key))
        .map(
            axes -> {
              expectKeys(axes, "x", "y", "z");
              return new TorusPoint(axis(axes, "x"), axis(axes, "y"), axis(axes, "z"));
            });
  }

  private int axis(Mapping axes, String key) {
    YamlNode value = axes.get(key).orElse(null);
    if (value instanceof Scalar scalar && scalar.value().matches("\\d{1,5}")) {
      return Integer.parseInt(scalar.value());
    }
    if (value != null) {
      refuse(value.span(), key + " must be a whole number up to 65535");
    }
    return 0;
  }

  /** Any word that is no way of saying no is a yes to Slurm. */
  static boolean isTrue(YamlNode value) {
    return value instanceof Scalar scalar && !scalar.value().matches("(?i)false|f|no|n|off|0*");
  }
}
