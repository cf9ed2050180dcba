package dev.slurmloom.release;

import dev.slurmloom.release.ValueFault.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The options inside a free list whose numbers Slurm checks on reading. */
final class OptionCeilings {
  private record Ceiling(String key, String option, long most, Behaviour checked) {}

  private static final List<Ceiling> ALL =
      List.of(
          new Ceiling(
              "SchedulerParameters", "max_script_size", 512 << 20, Behaviour.SCRIPT_SIZE_CAPPED),
          new Ceiling(
              "SchedulerParameters",
              "max_submit_line_size",
              2 << 20,
              Behaviour.SUBMIT_LINE_CAPPED));

  private OptionCeilings() {}

  static Optional<ValueFault> fault(ConfKey key, String value, Release release) {
    for (Ceiling ceiling : ALL) {
      if (key.name().equals(ceiling.key)
          && release.has(ceiling.checked)
          && number(ceiling.option, value) > ceiling.most) {
        return Optional.of(
            ValueFault.of(
                    Kind.NUMBER,
                    key,
                    value,
                    ceiling.option + " must be at most " + ceiling.most + ".")
                .logging("option " + ceiling.option + " cannot exceed"));
      }
    }
    return Optional.empty();
  }

  /** Slurm reads it into 32 bits, where a larger one wraps round. */
  private static int number(String option, String list) {
    String lower = list.toLowerCase(Locale.ROOT);
    int at = lower.indexOf(option + "=");
    return at < 0
        ? 0
        : (int) NumberFaults.leadingDecimal(lower.substring(at + option.length() + 1));
  }
}
