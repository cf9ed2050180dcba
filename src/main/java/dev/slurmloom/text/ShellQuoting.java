package dev.slurmloom.text;

import java.util.regex.Pattern;

/** Keeps users' text one word of a shell command. */
public final class ShellQuoting {
  private ShellQuoting() {}

  /** The text as it is if it matches the pattern, and else in single quotes. */
  public static String word(String text, Pattern bare) {
    return bare.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
