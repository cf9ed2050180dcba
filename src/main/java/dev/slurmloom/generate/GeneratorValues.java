package dev.slurmloom.generate;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.text.Words;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values given for a kind's parameters. Reading a wrong one throws {@link EditRefused}. */
record GeneratorValues(GeneratedKind kind, Map<GeneratorParameter, String> given) {
  private static final Pattern RATIO =
      Pattern.compile("(\\d{1,3}(?:\\.\\d{1,3})?)(?: *: *(\\d{1,3}(?:\\.\\d{1,3})?))?");
  private static final int MAX_CPUS = 65_533;
  private static final int MAX_PORTS = 4_096;

  String text(GeneratorParameter parameter) {
    String value =
        given.getOrDefault(parameter, kind.defaults().getOrDefault(parameter, "")).strip();
    if (value.isEmpty()) {
      throw refusal(parameter, "a value is needed");
    }
    if (!parameter.choices().isEmpty() && !parameter.choices().contains(value)) {
      throw refusal(parameter, "give one of " + String.join(", ", parameter.choices()));
    }
    return value;
  }

  int count(GeneratorParameter parameter) {
    int least =
        switch (parameter) {
          case GPUS, ETHERNET_NODES -> 0;
          case PORTS -> 2;
          default -> 1;
        };
    int most =
        switch (parameter) {
          case MEMORY -> 999_999_999;
          case CPUS -> MAX_CPUS;
          case PORTS, RAILS, GPUS -> MAX_PORTS;
          default -> Blueprint.MAX_NODES;
        };
    String value = text(parameter);
    int count = value.matches("\\d{1,9}") ? Integer.parseInt(value) : -1;
    if (count < least || count > most) {
      throw refusal(parameter, "give a whole number from " + least + " to " + Words.number(most));
    }
    return count;
  }

  boolean isOn(GeneratorParameter parameter) {
    return Boolean.parseBoolean(text(parameter));
  }

  boolean mergesSpines() {
    return text(GeneratorParameter.SPINES).equals("merged");
  }

  double ratio(GeneratorParameter parameter) {
    Matcher written = RATIO.matcher(text(parameter));
    if (written.matches()) {
      double ratio =
          Double.parseDouble(written.group(1))
              / (written.group(2) == null ? 1 : Double.parseDouble(written.group(2)));
      if (ratio > 0 && Double.isFinite(ratio)) {
        return ratio;
      }
    }
    throw refusal(parameter, "give a ratio such as 1:1 or 3:1");
  }

  static EditRefused refusal(GeneratorParameter parameter, String cause) {
    return new EditRefused(parameter.label() + ": " + cause + ".");
  }
}
