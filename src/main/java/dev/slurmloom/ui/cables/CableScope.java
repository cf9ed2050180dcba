package dev.slurmloom.ui.cables;

import dev.slurmloom.network.Cable;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps the table of cables and the window's selection in step. What is selected elsewhere narrows
 * the table to its cables. Rows that are chosen in the table are selected, and narrow nothing.
 */
final class CableScope {
  private final Session session;
  private final Runnable onChange;
  private Selection narrowedTo = Selection.NONE;

  /** Cables that only the dump has are among them, though the window cannot select those. */
  private Set<Cable> chosen = Set.of();

  private boolean choosing;

  CableScope(Session session, Runnable onChange) {
    this.session = session;
    this.onChange = onChange;
    session.view().selectionProperty().subscribe((_, now) -> follow(now));
  }

  /** The devices that the table is narrowed to; may be none. */
  Set<String> devices() {
    return narrowedTo.deviceReach(session.fabric(), session.snapshot().cluster());
  }

  /** The cables that the table is narrowed to; may be none. */
  Set<CableRow.Ends> cables() {
    return CableRow.Ends.of(narrowedTo.cables());
  }

  Set<Cable> chosen() {
    return chosen;
  }

  void widenToAll() {
    narrowedTo = Selection.NONE;
  }

  void choose(List<CableRow> rows) {
    chosen = rows.stream().map(CableRow::cable).collect(Collectors.toSet());
    // A cable that is not planned cannot be selected, so its devices are.
    List<String> strays =
        rows.stream()
            .filter(row -> !row.planned() && rows.size() == 1)
            .flatMap(row -> Stream.of(row.from().device(), row.to().device()))
            .filter(name -> session.snapshot().cluster().cabling().device(name).isPresent())
            .toList();
    choosing = true;
    if (rows.size() == 1) {
      session.view().networkProperty().set(rows.getFirst().cable().network());
    }
    session
        .view()
        .select(
            Selection.ofCables(
                    rows.stream().filter(CableRow::planned).map(CableRow::cable).toList())
                .plus(Selection.ofDevices(strays, session.snapshot().cluster())));
    choosing = false;
  }

  private void follow(Selection now) {
    if (choosing) {
      return;
    }
    boolean onlyCables = now.equals(Selection.ofCables(now.cables()));
    boolean oneCable = onlyCables && now.cables().size() == 1;
    // An edit of the chosen rows changes the selection too, and must leave the table as it is.
    boolean stays =
        oneCable
            ? isListed(now.cables().iterator().next())
            : onlyCables
                && !chosen.isEmpty()
                && CableRow.Ends.of(chosen).containsAll(CableRow.Ends.of(now.cables()));
    if (!stays) {
      narrowedTo = oneCable ? Selection.NONE : now;
    }
    chosen = stays || narrowedTo.isEmpty() ? now.cables() : Set.of();
    onChange.run();
  }

  private boolean isListed(Cable cable) {
    return narrowedTo.isEmpty()
        || cables().contains(CableRow.Ends.of(cable))
        || devices().stream().anyMatch(cable::touches);
  }
}
