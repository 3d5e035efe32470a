package dev.nonet.web.http;

import io.javalin.http.Context;
import java.io.IOException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;

/**
 * Notices that a client has hung up, which is how a browser takes back a request. Jetty does not
 * watch a connection while its request is at work, so this does.
 */
final class DisconnectWatcher {
  private static final String INTERIM_RESPONSE = "HTTP/1.1 100 Continue\r\n\r\n";

  private final Context http;
  private int looksSinceTheEnd;

  DisconnectWatcher(Context http) {
    this.http = http;
  }

  boolean hasHappened() {
    EndPoint client =
        ServletContextRequest.getServletContextRequest(http.req())
            .getConnectionMetaData()
            .getConnection()
            .getEndPoint();
    try {
      int count = client.fill(BufferUtil.allocate(1));
      if (count > 0) {
        // That byte began a pipelined request, which its client will repeat on a new connection.
        http.header("Connection", "close");
      }
      return count < 0 && isGone(client);
    } catch (IOException reset) {
      return true;
    }
  }

  /**
   * A client that has no more to send may still be listening, though a browser never is. Only a
   * write tells: the first draws a reset from one that has gone, and the next fails.
   */
  private boolean isGone(EndPoint client) throws IOException {
    if (http.header("Origin") != null) {
      return true;
    }
    if (Integer.bitCount(++looksSinceTheEnd) == 1 && http.protocol().equals("HTTP/1.1")) {
      client.flush(BufferUtil.toBuffer(INTERIM_RESPONSE));
    }
    return false;
  }
}
