package dev.slurmloom.importing.lldp;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.importing.listing.HostOutput;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Reads the LLDP neighbours of any number of devices, in whichever form each listed them. */
public final class NeighbourListings {
  private static final Pattern JSON = Pattern.compile("\"lldp\\\\?\"\\s*+:\\s*+[\\[{]");
  private static final Pattern COLLECTED = Pattern.compile("\"cmd\"\\s*+:\\s*+\"[^\"]*lldp");

  private record Form(
      Pattern telltale, Function<List<Line>, List<Neighbour>> reader, boolean isOfSwitch) {}

  private static final List<Form> FORMS =
      List.of(
          new Form(LldpctlReader.INTERFACE, LldpctlReader::plain, false),
          new Form(LldpctlReader.KEY_VALUE, LldpctlReader::keyValue, false),
          new Form(SwitchNeighbourReader.ARISTA, SwitchNeighbourReader::arista, true),
          new Form(SwitchNeighbourReader.CISCO, SwitchNeighbourReader::cisco, true),
          new Form(AlignedNeighbourReader.HEADING, AlignedNeighbourReader::read, true),
          new Form(SwitchNeighbourReader.DETAIL, SwitchNeighbourReader::detail, true));

  private final FoundCables found;
  private final Map<String, List<Neighbour>> heard = new LinkedHashMap<>();
  private final Set<String> silent = new LinkedHashSet<>();
  private final Set<String> namedByFile = new LinkedHashSet<>();
  private int count;

  private NeighbourListings(FoundCables found) {
    this.found = found;
  }

  public static boolean isOne(SourceText source) {
    return HostOutput.opening(source)
        .anyMatch(
            line ->
                line.equals("LLDP neighbors:")
                    || JSON.matcher(line).find()
                    || COLLECTED.matcher(line).find()
                    || FORMS.stream().anyMatch(form -> form.telltale.matcher(line).matches()));
  }

  public static void read(List<SourceText> sources, FoundCables found) {
    NeighbourListings listings = new NeighbourListings(found);
    sources.forEach(source -> HostOutput.split(source).forEach(listings::take));
    if (!listings.namedByFile.isEmpty()) {
      found.note(HostOutput.namedByFiles(listings.namedByFile));
    }
    listings.silent.removeAll(listings.heard.keySet());
    if (!listings.silent.isEmpty()) {
      found.note("These list no LLDP neighbour: " + Words.some(listings.silent) + ".");
    }
    new NeighbourCables(listings.heard, found).addCables();
  }

  private void take(HostOutput output) {
    Line first = output.lines().getFirst();
    if (first.text().startsWith("[")
        && output.lines().stream().anyMatch(line -> COLLECTED.matcher(line.text()).find())) {
      takeCollected(output);
      return;
    }
    List<Neighbour> neighbours = neighbours(output);
    if (neighbours.isEmpty() && output.hosts().isEmpty()) {
      return;
    }
    String given = found.options().cables().device();
    if (output.hosts().isEmpty() && !given.isEmpty() && heard.containsKey(given)) {
      throw new InputException(
          first.span(), "--device names one device, but this is a second listing without a name");
    }
    output.hostsOr(given, namedByFile::add).forEach(host -> add(host, neighbours, first.span()));
  }

  /** SuzieQ saves each device's output as a text in JSON, and writes its arrays back to back. */
  private void takeCollected(HostOutput output) {
    SourceText text = output.text();
    Span where = output.lines().getFirst().span();
    for (JsonNode entry :
        Json.tree(new SourceText(text.path(), text.raw().replaceAll("(?m)^] ?\\[$", ",")))) {
      String host = entry.path("hostname").asString("");
      if (host.isEmpty()) {
        throw new InputException(where, "an entry has no hostname");
      }
      JsonNode data = entry.path("data");
      List<HostOutput> parts =
          HostOutput.split(
              SourceText.ofText(
                  text.path() + "[" + host + "]",
                  data.isString() ? data.asString() : data.toString()));
      add(host, parts.stream().flatMap(part -> neighbours(part).stream()).toList(), where);
    }
  }

  private void add(String host, List<Neighbour> neighbours, Span where) {
    count += neighbours.size();
    if (count > 2 * Limits.CABLES) {
      throw new LimitException(where, "the listing", Limits.CABLES, "cables");
    }
    if (neighbours.isEmpty()) {
      silent.add(host);
    } else {
      heard.computeIfAbsent(host, _ -> new ArrayList<>()).addAll(neighbours);
    }
  }

  private static List<Neighbour> neighbours(HostOutput output) {
    List<Line> lines = output.lines();
    List<Line> json = lines.stream().dropWhile(line -> !line.text().startsWith("{")).toList();
    if (json.stream().anyMatch(line -> JSON.matcher(line.text()).find())) {
      return LldpctlReader.json(
          new HostOutput(output.hosts(), json).json(), json.getFirst().span());
    }
    for (Form form : FORMS) {
      if (lines.stream().anyMatch(line -> form.telltale.matcher(line.text()).matches())) {
        List<Neighbour> neighbours = form.reader.apply(lines);
        neighbours.forEach(neighbour -> neighbour.seenBySwitch = form.isOfSwitch);
        return neighbours;
      }
    }
    return List.of();
  }
}
