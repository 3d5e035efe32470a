package dev.nonet.web.http;

import io.javalin.http.Context;

/** A request that gets no answer, but an HTTP status and the cause. */
public final class Refusal extends RuntimeException {
  public static final int BAD_INPUT = 400;
  public static final int FOREIGN = 403;
  public static final int WRONG_METHOD = 405;
  public static final int TOO_SLOW = 408;
  public static final int TOO_LARGE = 413;
  public static final int UNSUITABLE = 422;
  public static final int FAULT = 500;
  public static final int BUSY = 503;

  private static final long serialVersionUID = 1;

  private final int code;
  private final String word;

  public Refusal(int code, String cause) {
    this(code, code == BUSY ? "busy" : code == FAULT ? "failed" : "invalid", cause);
  }

  /** Takes the word for the key {@code status}. */
  public Refusal(int code, String word, String cause) {
    super(cause, null, false, false);
    this.code = code;
    this.word = word;
  }

  public static Refusal badInput(String cause) {
    return new Refusal(BAD_INPUT, cause);
  }

  static Refusal busy() {
    return new Refusal(BUSY, "the server has as much work as it can take; try again in a moment");
  }

  public void send(Context http) {
    if (code == BUSY) {
      http.header("Retry-After", "1");
    }
    Reply.json(Reply.failureLine(word, String.valueOf(getMessage()))).send(http.status(code));
  }
}
