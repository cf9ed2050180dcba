package dev.slurmloom.generate;

import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import java.util.List;

/**
 * The switch that a generated fabric is built of.
 *
 * @param name empty where no usual model has that many ports
 */
record SwitchModel(String name, int ports, double gbps) {
  private static final List<SwitchModel> INFINIBAND =
      List.of(
          new SwitchModel("SB7800", 36, 100),
          new SwitchModel("QM8700", 40, 200),
          new SwitchModel("QM9700", 64, 400));
  private static final int PORTS_IN_A_UNIT = 64;
  private static final int MOST_UNITS = 32;

  static SwitchModel withPorts(int ports) {
    return INFINIBAND.stream()
        .filter(model -> model.ports == ports)
        .findFirst()
        .orElse(new SwitchModel("", ports, 400));
  }

  static SwitchModel withAtLeast(int ports) {
    return withPorts(ports <= 40 ? 40 : Math.max(64, ports));
  }

  Device device(String called) {
    return Device.of(called, DeviceKind.SWITCH)
        .withModel(name, ports)
        .placed("", 0, Math.min(Math.ceilDiv(ports, PORTS_IN_A_UNIT), MOST_UNITS));
  }
}
