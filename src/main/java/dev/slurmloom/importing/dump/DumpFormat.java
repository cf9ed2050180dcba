package dev.slurmloom.importing.dump;

import dev.slurmloom.text.SourceText;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The layouts of a dump. Each is known by a line that only it has, wherever that line stands. */
public enum DumpFormat {
  IBNETDISCOVER("ibnetdiscover output", NetDiscoverReader.HEADER),
  PORTS("ibnetdiscover -p output", PortsReader.START),
  IBLINKINFO("iblinkinfo output", LinkInfoReader.PORT);

  private final String label;
  private final Pattern telltale;

  DumpFormat(String label, Pattern telltale) {
    this.label = label;
    this.telltale = telltale;
  }

  public static Optional<DumpFormat> of(SourceText source) {
    return OutputLines.opening(source)
        .flatMap(
            line ->
                Arrays.stream(values()).filter(format -> format.telltale.matcher(line).lookingAt()))
        .findFirst();
  }

  public String label() {
    return label;
  }

  void read(SourceText source, DumpedFabric into) {
    switch (this) {
      case IBNETDISCOVER -> new NetDiscoverReader(into).read(source);
      case PORTS -> PortsReader.read(source, into);
      case IBLINKINFO -> new LinkInfoReader(into).read(source);
    }
  }
}
