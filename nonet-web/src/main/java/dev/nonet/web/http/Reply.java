package dev.nonet.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.JsonObject;
import dev.nonet.data.Json;
import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The body of a response. */
public final class Reply {
  /** Headers must stay small, so later warnings are left out. */
  private static final int LONGEST_WARNINGS = 3000;

  private final String type;
  private final byte[] content;
  private final List<String> warnings = new ArrayList<>();

  public Reply(String type, byte[] content) {
    this.type = type;
    this.content = content;
  }

  public static Reply json(String text) {
    return new Reply("application/json", text.getBytes(UTF_8));
  }

  public static Reply of(Map<String, ?> keys) {
    return json(Json.of(keys));
  }

  /** Returns the JSON line that stands in place of an answer. */
  public static String failureLine(String status, String cause) {
    return Json.of(JsonObject.of("status", status).with("error", cause)) + "\n";
  }

  /** Adds warnings for a file, which has no room for them. Each becomes a header. */
  public Reply withWarnings(List<String> messages) {
    warnings.addAll(messages);
    return this;
  }

  void send(Context http) {
    int room = LONGEST_WARNINGS;
    for (String warning : warnings) {
      String encoded = URLEncoder.encode(warning, UTF_8).replace("+", "%20");
      room -= encoded.length();
      if (room >= 0) {
        http.res().addHeader("Nonet-Warning", encoded);
      }
    }
    http.contentType(type).result(content);
  }
}
