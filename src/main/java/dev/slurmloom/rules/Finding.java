package dev.slurmloom.rules;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Span;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One mistake, however many nodes it touches.
 *
 * @param message what is wrong, in one line with no full stop
 * @param consequence what Slurm will do, in full sentences, with the words that it would log
 * @param span where it is written, if anywhere
 * @param fixes best first
 */
public record Finding(
    String rule,
    Severity severity,
    String message,
    String consequence,
    @Nullable Span span,
    FindingTarget target,
    List<Fix> fixes) {
  public Finding at(@Nullable Span where) {
    return new Finding(rule, severity, message, consequence, where, target, fixes);
  }

  public Finding withSeverity(Severity other) {
    return new Finding(rule, other, message, consequence, span, target, fixes);
  }

  public Finding onUnits(Topology topology, Collection<String> units) {
    return on(
        new FindingTarget(
            topology.name(),
            List.copyOf(units),
            target.nodes(),
            target.partitions(),
            target.devices()));
  }

  public Finding onNodes(Collection<String> nodes) {
    return on(
        new FindingTarget(
            target.topology(),
            target.units(),
            List.copyOf(nodes),
            target.partitions(),
            target.devices()));
  }

  public Finding onPartitions(Collection<String> partitions) {
    return on(
        new FindingTarget(
            target.topology(),
            target.units(),
            target.nodes(),
            List.copyOf(partitions),
            target.devices()));
  }

  public Finding onDevices(Collection<String> devices) {
    return on(
        new FindingTarget(
            target.topology(),
            target.units(),
            target.nodes(),
            target.partitions(),
            List.copyOf(devices)));
  }

  public Finding withFix(Fix fix) {
    List<Fix> more = Stream.concat(fixes.stream(), Stream.of(fix)).toList();
    return new Finding(rule, severity, message, consequence, span, target, more);
  }

  /** The message with its place, for a list of several findings. */
  public String placedMessage() {
    return span == null ? message : message + " (" + span + ")";
  }

  /** The nodes as a host list; empty if there are none. */
  public String foldedNodes() {
    return Hostlist.fold(target.nodes());
  }

  private Finding on(FindingTarget other) {
    return new Finding(rule, severity, message, consequence, span, other, fixes);
  }
}
