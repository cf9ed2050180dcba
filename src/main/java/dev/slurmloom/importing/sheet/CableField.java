package dev.slurmloom.importing.sheet;

import dev.slurmloom.syntax.SpreadsheetTable.Column;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column of a list of cables can hold, and the words that head it. */
@SuppressWarnings("ImmutableEnumChecker")
enum CableField {
  DEVICE(true, "(?:device|node|host|server|switch|leaf|spine|system|equipment)(?:name)?|name"),
  PORT(
      true,
      "(?:hca|nic)?port(?:name|number|no|id)?|interface(?:name)?|intf|iface|termination|hca|nic|adapter"),
  SLOT(true, "slot|tray|module|card"),
  RACK(true, "(?:rack|cabinet)(?:name|number|no|id)?"),
  UNIT(true, "r?u|(?:rack)?unit|uheight|(?:shelf|rack)u|u(?:pos|position)|elevation"),

  /** A rack unit if it is written as one. */
  LOCATION(true, "location|position"),

  /** A rack unit if it is written as one, and else a rack. */
  PLACE(true, "devicelocation"),

  /** Of the device or of its port. */
  TYPE(true, "(?:device|node|termination)?(?:type|role|kind)"),
  NETWORK(false, "network|fabric"),
  PROTOCOL(false, "protocol"),
  GBPS(false, "(?:link|cable|port)?(?:speed|rate|bandwidth)(?:g|gbps|gbs|mbps)?|gbps"),
  LENGTH(false, "(?:cable)?length(?:m|metres|meters|ft|feet)?"),
  LENGTH_UNIT(false, "lengthunit"),
  LABEL(false, "(?:cable)?label|cableid"),
  STATUS(false, "status"),
  PURPOSE(false, "(?:link|cable)type");

  private final boolean isOfAnEnd;
  private final Pattern words;
  private final List<Column> columns;

  CableField(boolean isOfAnEnd, String words) {
    this.isOfAnEnd = isOfAnEnd;
    this.words = Pattern.compile(words);
    String name = name().toLowerCase(Locale.ROOT);
    this.columns =
        (isOfAnEnd ? Stream.of("a_" + name, "b_" + name) : Stream.of(name))
            .map(each -> new Column(each, this.words, name.equals("device")))
            .toList();
  }

  /** Takes letters and digits in lower case. */
  static Optional<CableField> headed(String words) {
    return Arrays.stream(values())
        .filter(field -> field.words.matcher(words).matches())
        .findFirst();
  }

  boolean isOfAnEnd() {
    return isOfAnEnd;
  }

  /** For the end 0 or 1. What belongs to the whole cable has only 0. */
  Column column(int end) {
    return columns.get(end);
  }
}
