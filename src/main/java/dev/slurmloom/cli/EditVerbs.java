package dev.slurmloom.cli;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.workspace.request.AcceptRequest;
import dev.slurmloom.workspace.request.AddRequests;
import dev.slurmloom.workspace.request.CableRequests;
import dev.slurmloom.workspace.request.NameKind;
import dev.slurmloom.workspace.request.RemoveRequest;
import dev.slurmloom.workspace.request.RenameRequest;
import dev.slurmloom.workspace.request.Request;
import dev.slurmloom.workspace.request.SetRequest;
import dev.slurmloom.workspace.request.TopologyRequests;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The verbs of {@code edit}. Each turns its words into a request. */
abstract class EditVerbs {
  private static final String KIND_HELP =
      "What is meant, where several things have the name: ${COMPLETION-CANDIDATES}.";
  private static final String END = "DEVICE[:PORT]";
  private static final String NETWORK_HELP = "The network, where the devices are on several.";

  /** Gives the exit status. */
  abstract int make(Request request);

  @Command(
      name = "add-nodes",
      description = "Adds nodes with the hardware, GRES and partitions of another.")
  int addNodes(
      @Parameters(paramLabel = "HOSTLIST", description = "Those that exist are left as they are.")
          String nodes,
      @Option(names = "--like", required = true, paramLabel = "NODE", description = "The model.")
          String model,
      @Option(
              names = "--leaf",
              defaultValue = "",
              paramLabel = "SWITCH",
              description =
                  "Their leaf, block, ring or torus, or a host list of several to deal them over. A"
                      + " new leaf goes under the parents of the model's. Default: the model's.")
          String leaves) {
    return make(AddRequests.nodes(nodes, model, leaves));
  }

  @Command(
      name = "add-rack",
      description = "Adds a rack like another, with its nodes, leaf, uplinks and cables.")
  int addRack(
      @Parameters(
              paramLabel = "NAME",
              description = "The new rack; if the model is a leaf, the new leaf.")
          String name,
      @Option(
              names = "--like",
              defaultValue = "",
              paramLabel = "RACK|LEAF",
              description = "The model. Default: the last rack, else the last leaf.")
          String model,
      @Option(
              names = "--nodes",
              defaultValue = "",
              paramLabel = "HOSTLIST|COUNT",
              description = "The new nodes. Default: the next names, as many as the model has.")
          String nodes,
      @Option(
              names = "--add-spines",
              description = "Gives full spines a twin, which takes over half of their cables.")
          boolean addSpines) {
    try {
      return make(AddRequests.rack(name, model, nodes, addSpines));
    } catch (EditRefused refused) {
      throw refused.kind() == EditRefused.Kind.SPINES_FULL
          ? new EditRefused(refused.getMessage() + " --add-spines does that.")
          : refused;
    }
  }

  @Command(
      name = "add-switch",
      description = "Adds switches, blocks, rings or toruses to a topology.")
  int addSwitch(
      @Parameters(paramLabel = "NAMES", description = "A host list.") String names,
      @Option(
              names = "--under",
              defaultValue = "",
              paramLabel = "PARENT",
              description = "The switches above them, as a host list.")
          String parents) {
    return make(AddRequests.switches(names, parents));
  }

  @Command(name = "add-partition", description = "Adds a partition.")
  int addPartition(
      @Parameters(paramLabel = "NAME", description = "The partition.") String name,
      @Option(
              names = "--nodes",
              required = true,
              paramLabel = "HOSTLIST",
              description = "Its nodes or node sets, or ALL.")
          String nodes) {
    return make(AddRequests.partition(name, nodes));
  }

  @Command(
      name = "move",
      description = "Puts nodes on a leaf, block, ring or torus, and takes them off the others.")
  int move(
      @Parameters(paramLabel = "HOSTLIST", description = "The nodes.") String nodes,
      @Option(
              names = "--to",
              required = true,
              paramLabel = "SWITCH",
              description = "Where they go.")
          String unit,
      @Option(
              names = "--at",
              paramLabel = "POSITION",
              description =
                  "Their place in a ring or torus, from 0. In a torus they change places with the"
                      + " nodes there.")
          @Nullable Integer position) {
    return make(TopologyRequests.move(nodes, unit, position));
  }

  @Command(name = "link", description = "Puts every child switch under every parent.")
  int link(
      @Parameters(index = "0", paramLabel = "CHILD", description = "A host list.") String children,
      @Parameters(index = "1", paramLabel = "PARENT", description = "A host list.")
          String parents) {
    return make(TopologyRequests.link(children, parents));
  }

  @Command(name = "unlink", description = "Takes child switches from under parents.")
  int unlink(
      @Parameters(index = "0", paramLabel = "CHILD", description = "A host list.") String children,
      @Parameters(index = "1", paramLabel = "PARENT", description = "A host list.")
          String parents) {
    return make(TopologyRequests.unlink(children, parents));
  }

  @Command(
      name = "rename",
      description = "Renames nodes, partitions, switches, devices or racks in every file.")
  int rename(
      @Parameters(index = "0", paramLabel = "OLD", description = "A host list.") String old,
      @Parameters(
              index = "1",
              paramLabel = "NEW",
              description = "As many new names, in the same order.")
          String fresh,
      @Option(names = "--kind", paramLabel = "KIND", description = KIND_HELP)
          @Nullable NameKind kind) {
    return make(new RenameRequest(old, fresh, kind));
  }

  @Command(
      name = "remove",
      description = "Removes nodes, partitions, switches, devices or racks from every file.")
  int remove(
      @Parameters(
              arity = "1..*",
              paramLabel = "NAMES",
              description = "Host lists. What a leaf or rack holds stays in the design.")
          List<String> names,
      @Option(names = "--kind", paramLabel = "KIND", description = KIND_HELP)
          @Nullable NameKind kind) {
    return make(new RemoveRequest(names, kind));
  }

  @Command(name = "set", description = "Sets keys of nodes, of partitions or of the cluster.")
  int set(
      @Parameters(
              index = "0",
              paramLabel = "NAME",
              description = "A host list of nodes or of partitions, or the word cluster.")
          String name,
      @Parameters(
              index = "1..*",
              arity = "1..*",
              paramLabel = "KEY=VALUE",
              description =
                  "No value removes the key. += and -= change a node's Features, a partition's"
                      + " Nodes, or a list of the cluster's.")
          List<String> assignments,
      @Option(
              names = "--kind",
              paramLabel = "KIND",
              description =
                  "What is meant, where several things have the name: node, partition, cluster.")
          @Nullable NameKind kind) {
    return make(new SetRequest(name, assignments, kind));
  }

  @Command(name = "accept", description = "Accepts a finding as meant, so that check passes.")
  int accept(
      @Parameters(paramLabel = "RULE", description = "The finding's rule.") String rule,
      @Option(
              names = "--reason",
              required = true,
              paramLabel = "TEXT",
              description = "Why it is meant to be so.")
          String reason,
      @Option(
              names = "--about",
              defaultValue = "",
              paramLabel = "NAME",
              description =
                  "Chooses among several by a node, switch, partition or key, or by FILE:LINE.")
          String about,
      @Option(names = "--all", description = "Accepts every finding that the rule has now.")
          boolean all) {
    return make(new AcceptRequest(ExplainCommand.rule(rule).id(), reason, about, all));
  }

  @Command(
      name = "add-device",
      description = "Adds switches or hosts to the real fabric, with no cable yet.")
  int addDevice(
      @Parameters(paramLabel = "NAMES", description = "A host list.") String names,
      @Option(
              names = "--like",
              defaultValue = "",
              paramLabel = "DEVICE",
              description = "Gives their kind, model, ports and height. Default: a switch.")
          String model) {
    return make(AddRequests.devices(names, model));
  }

  @Command(name = "add-cable", description = "Lays a cable, unless one joins those ends already.")
  int addCable(
      @Parameters(
              index = "0",
              paramLabel = END,
              description = "One end. With no port, the next that is free.")
          String one,
      @Parameters(index = "1", paramLabel = END, description = "The other end.") String other,
      @Option(
              names = "--network",
              defaultValue = "",
              paramLabel = "NAME",
              description = NETWORK_HELP)
          String network,
      @Option(
              names = "--speed",
              defaultValue = "",
              paramLabel = "GBPS",
              description = "Such as 400 or NDR. Default: that of the cables beside it.")
          String speed) {
    return make(CableRequests.add(one, other, network, speed));
  }

  @Command(
      name = "remove-cable",
      description = "Removes the cable in a port, or between two devices.")
  int removeCable(
      @Parameters(index = "0", paramLabel = END, description = "One end.") String one,
      @Parameters(
              index = "1",
              arity = "0..1",
              defaultValue = "",
              paramLabel = END,
              description = "The other end. Default: any.")
          String other,
      @Option(
              names = "--network",
              defaultValue = "",
              paramLabel = "NAME",
              description = NETWORK_HELP)
          String network,
      @Option(names = "--all", description = "Removes every cable that fits.") boolean all) {
    return make(CableRequests.remove(one, other, network, all));
  }

  @Command(name = "move-cable", description = "Plugs the far end of a cable in somewhere else.")
  int moveCable(
      @Parameters(paramLabel = END, description = "The end that stays where it is.") String staying,
      @Option(
              names = "--to",
              required = true,
              paramLabel = END,
              description = "Where the other end goes. With no port, the next that is free.")
          String to,
      @Option(
              names = "--network",
              defaultValue = "",
              paramLabel = "NAME",
              description = NETWORK_HELP)
          String network) {
    return make(CableRequests.move(staying, to, network));
  }
}
