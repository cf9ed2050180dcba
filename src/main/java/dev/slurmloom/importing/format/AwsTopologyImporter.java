package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.listing.HostOutput;
import dev.slurmloom.importing.listing.SwitchTable;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Imports the output of aws ec2 describe-instance-topology as a tree of its network nodes. */
final class AwsTopologyImporter implements Importer.OfTopology {
  private static final Pattern INSTANCES = Pattern.compile("\"Instances\"\\s*+:\\s*+\\[\\s*+(]?)");

  @Override
  public String label(SourceText file) {
    return "AWS instance topology";
  }

  @Override
  public boolean recognises(SourceText file) {
    Matcher instances = INSTANCES.matcher(file.raw());
    return instances.find()
        && (!instances.group(1).isEmpty() || file.raw().contains("\"NetworkNodes\""));
  }

  @Override
  public boolean combinesFiles() {
    return true;
  }

  @Override
  public boolean takesNames() {
    return true;
  }

  @Override
  public ImportedTopology read(
      List<SourceText> files, Design design, Cluster cluster, ImportOptions options) {
    List<SwitchTable.Descent> paths = new ArrayList<>();
    List<String> unmapped = new ArrayList<>();
    boolean hasLastPage = false;
    for (SourceText file : files) {
      JsonNode page = HostOutput.split(file).getFirst().json();
      hasLastPage |= !page.hasNonNull("NextToken");
      int from = 0;
      for (JsonNode instance : page.path("Instances")) {
        String id = instance.path("InstanceId").asString("");
        from = Math.max(from, file.raw().indexOf(id, from));
        Span where = file.span(from, from);
        List<String> above =
            instance.path("NetworkNodes").valueStream().map(node -> node.asString("")).toList();
        if (id.isEmpty() || above.isEmpty()) {
          throw new InputException(where, "an instance needs an InstanceId and its NetworkNodes");
        }
        if (!options.names().names().isEmpty() && !options.names().names().containsKey(id)) {
          unmapped.add(id);
        }
        paths.add(
            new SwitchTable.Descent(above, options.names().names().getOrDefault(id, id), where));
      }
    }
    if (paths.isEmpty()) {
      throw new InputException(
          files.getFirst().path() + ": lists no instance; only those that are running show");
    }
    List<String> notices = new ArrayList<>();
    if (!hasLastPage) {
      notices.add(files.getLast().path() + ": has a NextToken, so a page of instances is missing.");
    }
    if (!unmapped.isEmpty()) {
      notices.add("The node-name map lacks " + Words.some(unmapped) + ".");
    }
    return ImportedTopology.of(
            SwitchTable.of(paths, cluster, options), files.getFirst().path(), design, cluster)
        .noting(notices);
  }
}
