package dev.nonet.web.http;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Answers in JSON where Jetty itself refuses a request, as it does one whose headers are too large.
 */
public final class JsonErrors implements Request.Handler {
  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    int code = response.getStatus();
    String cause = HttpStatus.getMessage(code).toLowerCase(Locale.ROOT);
    String line = Reply.failureLine(HttpStatus.isServerError(code) ? "failed" : "invalid", cause);
    OriginGuard.HEADERS.forEach(response.getHeaders()::put);
    response.getHeaders().put("Content-Type", "application/json");
    response.write(true, ByteBuffer.wrap(line.getBytes(StandardCharsets.UTF_8)), callback);
    return true;
  }
}
