package dev.nonet.answer.option;

/** Says what is wrong with the arguments of a command. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }
}
