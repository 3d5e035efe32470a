package dev.nonet.cli;

/** Says what is wrong with the arguments of a command. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
