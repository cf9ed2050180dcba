package dev.slurmloom.syntax;

import dev.slurmloom.text.Span;

/**
 * Input that cannot be read at all. The message names the file, the line if any, and the cause, but
 * no secret.
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int line;
  private final String reason;

  public InputException(String message) {
    super(message);
    this.line = 0;
    this.reason = message;
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
    this.line = 0;
    this.reason = message;
  }

  public InputException(Span where, String cause) {
    super(where + ": " + cause);
    this.line = where.line();
    this.reason = cause;
  }

  /** From 1; 0 if the message names no line. */
  public int line() {
    return line;
  }

  /** The message without its file and line. */
  public String reason() {
    return SecretScanner.maskedSentence(reason);
  }

  @Override
  public String getMessage() {
    return SecretScanner.maskedSentence(String.valueOf(super.getMessage()));
  }
}
