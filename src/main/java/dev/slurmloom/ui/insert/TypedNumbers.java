package dev.slurmloom.ui.insert;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.network.CableCells;
import java.util.function.Function;

/**
 * Reads a field as cables.csv would read the cell. An empty one is 0, and a wrong one is refused.
 */
public final class TypedNumbers {
  private TypedNumbers() {}

  public static int count(String typed) {
    return read(typed, CableCells::wholeNumber);
  }

  public static double gbps(String typed) {
    return read(typed, CableCells::gbps);
  }

  private static <T> T read(String typed, Function<String, T> reader) {
    try {
      return reader.apply(typed.strip());
    } catch (CableCells.BadCell wrong) {
      throw new EditRefused(wrong.getMessage() + ".");
    }
  }
}
