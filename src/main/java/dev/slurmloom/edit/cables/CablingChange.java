package dev.slurmloom.edit.cables;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.DeviceKindGuess;
import dev.slurmloom.network.DeviceTable;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortLabels;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What an edit does to cables and devices, gathered against one state of them. */
public final class CablingChange {
  private final Cabling cabling;
  private final List<Cable> added = new ArrayList<>();
  private final Map<Cable, Optional<Cable>> changed = new LinkedHashMap<>();
  private final Map<String, Optional<Device>> devices = new LinkedHashMap<>();

  private final Map<String, String> renamed = new LinkedHashMap<>();
  private final Set<String> needingKind = new LinkedHashSet<>();
  private final FreePorts ports;

  public CablingChange(Cabling cabling) {
    this.cabling = cabling;
    this.ports = new FreePorts(cabling, this::device);
  }

  /** The state before the change. */
  public Cabling cabling() {
    return cabling;
  }

  /** As it is by now. A name that no table has is a host, as Slurm's nodes are. */
  public Device device(String name) {
    return devices
        .getOrDefault(name, Optional.empty())
        .or(() -> cabling.device(name))
        .orElseGet(() -> Device.of(name, DeviceKind.HOST));
  }

  public boolean isSwitch(String name) {
    return device(name).isSwitch();
  }

  public void add(Cable cable) {
    requireRoom(1);
    added.add(cable);
    ports.take(cable);
  }

  /** Lays a cable on the next free ports; with a speed of 0, at that of its neighbours. */
  public void lay(String network, String a, String b, double gbps) {
    lay(network, new CableEnd(a, ""), new CableEnd(b, ""), gbps);
  }

  /** An end keeps the port that it names, if that is free. */
  void lay(String network, CableEnd a, CableEnd b, double gbps) {
    add(
        Cable.between(
            network,
            ports.next(network, a, b.device()),
            ports.next(network, b, a.device()),
            gbps > 0 ? gbps : usualSpeed(network, a.device(), b.device())));
  }

  /** That of the nearest cable which joins the same kinds of device, else of any. */
  private double usualSpeed(String name, String a, String b) {
    boolean trunk = isSwitch(a) && isSwitch(b);
    Network network = cabling.network(name).orElse(null);
    if (network == null || network.cables().isEmpty()) {
      return 0;
    }
    return Stream.of(network.cablesOf(b), network.cablesOf(a), network.cables())
        .flatMap(cables -> cables.stream().limit(256))
        .filter(cable -> trunk == (isSwitch(cable.a().device()) && isSwitch(cable.b().device())))
        .findFirst()
        .orElse(network.cables().getFirst())
        .gbps();
  }

  /** Plugs the end that is not at {@code staying} into the next free port of another device. */
  void replug(Cable cable, String staying, String device) {
    remove(cable);
    CableEnd own = cable.at(staying);
    CableEnd far = ports.next(cable.network(), new CableEnd(device, ""), staying);
    replace(cable, cable.a().equals(own) ? cable.withEnds(own, far) : cable.withEnds(far, own));
  }

  public void remove(Cable cable) {
    changed.getOrDefault(cable, Optional.of(cable)).ifPresent(ports::release);
    changed.put(cable, Optional.empty());
  }

  /** The row stays where it is, with its other columns. */
  public void replace(Cable cable, Cable with) {
    remove(cable);
    changed.put(cable, Optional.of(with));
    ports.take(with);
  }

  int freePorts(String device) {
    return ports.free(device);
  }

  void requirePorts(String device, int count) {
    if (ports.free(device) < count) {
      throw new EditRefused(
          "%s would need %s, and has %d of its %d free."
              .formatted(
                  device, Words.count(count, "port"), ports.free(device), device(device).ports()));
    }
  }

  void requireFree(CableEnd end) {
    if (ports.isTaken(end)) {
      throw new EditRefused(end + " has a cable already.");
    }
    if (!PortLabels.isManagement(end.port())) {
      requirePorts(end.device(), 1);
    }
    TypedEdits.read(CableCells::port, end.port());
  }

  void requireRoom(long more) {
    if (cabling.cables().size() + added.size() - changed.size() + more > Limits.CABLES) {
      throw new EditRefused(
          "A design can have at most " + Words.count(Limits.CABLES, "cable") + ".");
    }
  }

  /** Lists a device, or changes its row. */
  public void put(Device device) {
    devices.put(device.name(), Optional.of(device));
  }

  /** With its cables. */
  public void removeDevice(String name) {
    devices.put(name, Optional.empty());
    cabling.cablesOf(name).forEach(this::remove);
  }

  /** In their rows and their cables; all at once, so that two can exchange their names. */
  public void renameDevices(Map<String, String> names) {
    renamed.putAll(names);
    UnaryOperator<CableEnd> named =
        end -> new CableEnd(names.getOrDefault(end.device(), end.device()), end.port());
    Set<Cable> cables = new LinkedHashSet<>();
    names.forEach(
        (name, to) -> {
          cabling
              .device(name)
              .filter(device -> device.line() > 0 || suggestsOtherKind(to, device))
              .ifPresent(device -> devices.put(name, Optional.of(device.named(to))));
          cables.addAll(cabling.cablesOf(name));
        });
    for (Cable cable : cables) {
      changed
          .getOrDefault(cable, Optional.of(cable))
          .ifPresent(
              now -> replace(cable, now.withEnds(named.apply(now.a()), named.apply(now.b()))));
    }
  }

  /** A device that devices.csv does not list gets its kind from its name, and so may need a row. */
  private boolean suggestsOtherKind(String name, Device device) {
    return DeviceKindGuess.byNames(name, cabling.cabledPorts(device.name()))
        .filter(kind -> kind != device.kind())
        .isPresent();
  }

  Map<String, String> renamed() {
    return renamed;
  }

  /** Writes the rows into the design that the cabling was read from, and nothing else. */
  public Design writeRows(Design design) {
    Design cabled = writeCables(design);
    Design written = writeDevices(cabled);
    return keepNetworks(keepSwitches(written) ? writeDevices(cabled) : written);
  }

  /** Lists each switch that would pass for a host with the cables that are left; true if any. */
  private boolean keepSwitches(Design written) {
    Set<String> guessed = cabling.guessedDevices();
    if (changed.isEmpty() || guessed.stream().noneMatch(cabling::isSwitch)) {
      return false;
    }
    Cabling after =
        cabling.after(
            written,
            name ->
                cabling.device(name).isPresent()
                    && !guessed.contains(name)
                    && !cabling.isSwitch(name));
    for (Device device : cabling.devices()) {
      String name = renamed.getOrDefault(device.name(), device.name());
      if (device.isSwitch()
          && guessed.contains(device.name())
          && after.device(name).filter(now -> !now.isSwitch()).isPresent()) {
        devices.putIfAbsent(device.name(), Optional.of(device.named(name)));
        needingKind.add(device.name());
      }
    }
    return !needingKind.isEmpty();
  }

  /** A network that is followed stays one when its last cable goes. */
  private Design keepNetworks(Design design) {
    Design kept = design;
    for (Network network : cabling.networks()) {
      String name = network.name();
      if (network.cables().stream().allMatch(cable -> Optional.empty().equals(changed.get(cable)))
          && design.notes().networks().get(name).isEmpty()
          && design.notes().topologies().values().values().stream()
              .anyMatch(own -> own.follows().contains(name))) {
        kept = kept.withNotes(notes -> notes.withNetwork(name, ""));
      }
    }
    return kept;
  }

  private Design writeCables(Design design) {
    if (added.isEmpty() && changed.isEmpty()) {
      return design;
    }
    Design headed = headed(design, FileRole.CABLES, CableTable.USUAL_COLUMNS);
    TableSplicer rows =
        new TableSplicer(headed, FileRole.CABLES, cabling.cableTable(headed), CableTable.COLUMNS);
    changed.forEach(
        (before, after) ->
            after.ifPresentOrElse(
                now -> rows.change(before.line(), CableTable.cells(before), CableTable.cells(now)),
                () -> rows.remove(before.line())));
    added.forEach(cable -> rows.append(CableTable.cells(cable)));
    return rows.apply();
  }

  private Design writeDevices(Design design) {
    devices
        .entrySet()
        .removeIf(
            entry ->
                !needingKind.contains(entry.getKey())
                    && entry.getValue().equals(listed(entry.getKey())));
    if (devices.isEmpty()) {
      return design;
    }
    Design headed = headed(design, FileRole.DEVICES, DeviceTable.USUAL_COLUMNS);
    TableSplicer rows =
        new TableSplicer(headed, FileRole.DEVICES, DeviceTable.of(headed), DeviceTable.COLUMNS);
    devices.forEach(
        (name, after) -> {
          Device before = listed(name).orElse(null);
          if (before == null) {
            rows.append(DeviceTable.cells(after.orElseThrow()));
          } else if (after.isEmpty()) {
            rows.remove(before.line());
          } else {
            rows.change(
                before.line(),
                cellsBefore(headed, before, after.get()),
                DeviceTable.cells(after.get()));
          }
        });
    return rows.apply();
  }

  /** A row that states no kind gets one when a new name or fewer cables suggest another. */
  private List<String> cellsBefore(Design design, Device before, Device after) {
    boolean needsKind =
        (needingKind.contains(before.name())
                || (!after.name().equals(before.name()) && suggestsOtherKind(after.name(), before)))
            && DeviceTable.of(design).rows().stream()
                .anyMatch(row -> row.device().line() == before.line() && !row.statesKind());
    return DeviceTable.cells(new DeviceTable.Listed(before, !needsKind));
  }

  private Optional<Device> listed(String name) {
    return cabling.device(name).filter(device -> device.line() > 0);
  }

  private static Design headed(Design design, FileRole role, List<Column> columns) {
    Optional<DesignFile> file = design.file(role);
    if (file.filter(held -> !held.source().raw().substring(held.source().contentStart()).isBlank())
        .isPresent()) {
      return design;
    }
    file.ifPresent(Patch::requireWritable);
    return design.with(
        DesignFile.of(role, CsvText.row(columns.stream().map(Column::name).toList(), ',') + "\n"));
  }
}
