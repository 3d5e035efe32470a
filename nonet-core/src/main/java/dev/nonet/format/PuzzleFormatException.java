package dev.nonet.format;

/** Text is not a puzzle, or a format cannot hold a puzzle. The message is meant for the user. */
public final class PuzzleFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates the exception for a cause put in words. */
  public PuzzleFormatException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
