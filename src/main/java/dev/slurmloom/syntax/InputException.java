package dev.slurmloom.syntax;

import dev.slurmloom.text.Span;

/**
 * Input that cannot be read at all. The message names the file, the line if any, and the cause, but
 * no secret.
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  public InputException(Span where, String cause) {
    super(where + ": " + cause);
  }

  @Override
  public String getMessage() {
    return SecretScanner.maskedSentence(String.valueOf(super.getMessage()));
  }
}
