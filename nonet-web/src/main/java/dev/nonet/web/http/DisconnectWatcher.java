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
record DisconnectWatcher(Context http) {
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
      return count < 0;
    } catch (IOException reset) {
      return true;
    }
  }
}
