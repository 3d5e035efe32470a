package dev.nonet.web;

import dev.nonet.answer.option.Suggestions;
import dev.nonet.web.api.PuzzleRoutes;
import dev.nonet.web.http.Capacity;
import dev.nonet.web.http.Dispatcher;
import dev.nonet.web.http.JsonErrors;
import dev.nonet.web.http.OriginGuard;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.page.PageRoutes;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.staticfiles.Location;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** A running server. */
public final class Server implements AutoCloseable {
  /** Each may hold one request's body, so this also bounds the memory for those. */
  private static final int MOST_CONNECTIONS = 500;

  private static final int MOST_THREADS = 96;

  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(15);

  private final Javalin javalin;
  private final InetAddress address;

  private Server(Javalin javalin, InetAddress address) {
    this.javalin = javalin;
    this.address = address;
  }

  /**
   * Starts to listen.
   *
   * @param host a name or an address of this machine
   * @param port 0 for any that is free
   * @param allowed further names of hosts, or origins of proxies, by which the page is reached
   * @throws IOException with words for the user, if it cannot listen there
   */
  public static Server start(String host, int port, Capacity capacity, List<String> allowed)
      throws IOException {
    InetAddress address;
    try {
      address = InetAddress.getByName(host);
    } catch (UnknownHostException unknown) {
      throw new IOException("no host is named " + host, unknown);
    }
    OriginGuard guard = new OriginGuard(host, address, allowed);
    Javalin javalin =
        Javalin.create(
            config -> {
              listen(config, new InetSocketAddress(address, port));
              route(config, guard, new Dispatcher(capacity));
            });
    try {
      return new Server(javalin.start(), address);
    } catch (RuntimeException failure) {
      javalin.stop();
      throw new IOException(whyNotListening(failure, host, port), failure);
    }
  }

  private static void listen(JavalinConfig config, InetSocketAddress place) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.http.prefer405over404 = true;
    config.jetty.threadPool = new QueuedThreadPool(MOST_THREADS, 4);
    config.jetty.modifyServer(
        jetty -> {
          jetty.setErrorHandler(new JsonErrors());
          // A body is gathered before it gets a thread, so a stalled upload blocks no other.
          jetty.setHandler(
              new EagerContentHandler(
                  new EagerContentHandler.RetainedContentLoaderFactory(
                      Dispatcher.MOST_BYTES + 1L, 0, false)));
          jetty.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, jetty));
        });
    config.jetty.addConnector(
        (jetty, http) -> {
          ServerConnector connector =
              new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
          connector.setHost(place.getAddress().getHostAddress());
          connector.setPort(place.getPort());
          connector.setIdleTimeout(LONGEST_SILENCE.toMillis());
          connector.setAcceptQueueSize(4 * MOST_THREADS);
          return connector;
        });
  }

  private static void route(JavalinConfig config, OriginGuard guard, Dispatcher dispatcher) {
    config.staticFiles.add(
        files -> {
          files.directory = "/dev/nonet/web/assets";
          files.location = Location.CLASSPATH;
          // The files have the same date in every release, so keep the guard's no-store header.
          files.headers = Map.of();
        });
    config.routes.before(guard::check);
    PuzzleRoutes.ROUTES.forEach(
        (name, route) -> config.routes.post("/api/" + name, http -> dispatcher.run(route, http)));
    PageRoutes.ROUTES.forEach(
        (name, route) -> config.routes.post("/page/" + name, http -> dispatcher.run(route, http)));
    config.routes.exception(Refusal.class, Refusal::send);
    config.routes.exception(
        HttpResponseException.class, (missing, http) -> noRoute(missing, http).send(http));
  }

  private static Refusal noRoute(HttpResponseException missing, Context http) {
    if (missing.getStatus() == Refusal.WRONG_METHOD) {
      http.header("Allow", "POST");
      return new Refusal(Refusal.WRONG_METHOD, http.path() + " takes only POST");
    }
    List<String> routes =
        PuzzleRoutes.ROUTES.keySet().stream().sorted().map(it -> "/api/" + it).toList();
    return new Refusal(missing.getStatus(), Suggestions.unknown("route", http.path(), routes));
  }

  /** The system localizes its message, so the cause is found by trying to bind another port. */
  private static String whyNotListening(RuntimeException failure, String host, int port) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String place = "cannot listen on " + host + ", port " + port + ": ";
    try {
      new ServerSocket(0, 1, InetAddress.getByName(host)).close();
    } catch (IOException onNoPort) {
      return place + "that is no address of this machine";
    }
    if (!(cause instanceof BindException)) {
      return place + cause.getMessage();
    }
    return place
        + (port < 1024 ? "the port is in use, or reserved" : "the port is in use")
        + "; choose another with --port, or any free one with --port 0";
  }

  /** Returns the address of the page, as seen from this machine. */
  public URI address() {
    String host = address.isAnyLocalAddress() ? "localhost" : address.getHostAddress();
    return URI.create(
        "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + javalin.port() + "/");
  }

  /** Returns whether other machines can reach it. */
  public boolean isPublic() {
    return !address.isLoopbackAddress();
  }

  @Override
  public void close() {
    javalin.stop();
  }
}
