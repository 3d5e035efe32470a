package dev.nonet.cli.convert;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.VerdictWording;

/** Says why one record cannot be converted, and what that means for the exit status. */
final class NotConverted extends Exception {
  private static final long serialVersionUID = 1;

  final String reason;
  final ExitStatus status;

  NotConverted(String reason, ExitStatus status) {
    super(reason, null, false, false);
    this.reason = reason;
    this.status = status;
  }

  static NotConverted unsuitable(IllegalArgumentException cause) {
    return new NotConverted(String.valueOf(cause.getMessage()), ExitStatus.ERROR);
  }

  static NotConverted outOfTime() {
    return new NotConverted(VerdictWording.OUT_OF_TIME, ExitStatus.OUT_OF_TIME);
  }
}
