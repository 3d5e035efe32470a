package dev.nonet.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.data.Json;
import dev.nonet.web.http.Capacity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A server of its own on loopback, and requests to it. */
final class Client implements AutoCloseable {
  final Server server;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** A response. */
  record Said(HttpResponse<String> response) {
    int code() {
      return response.statusCode();
    }

    String body() {
      return response.body();
    }

    String header(String name) {
      return response.headers().firstValue(name).orElse("");
    }

    Object key(String name) {
      return ((Map<?, ?>) Json.parseTree(body())).get(name);
    }

    String text(String name) {
      return (String) key(name);
    }
  }

  Client(int jobs, Duration time, String... allowed) {
    try {
      server = Server.start("127.0.0.1", 0, new Capacity(jobs, time), List.of(allowed));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  Said get(String path) {
    return send(HttpRequest.newBuilder(server.address().resolve(path)));
  }

  Said post(String path, Map<String, ?> keys) {
    return post(path, Json.of(keys));
  }

  Said post(String path, String body) {
    return send(
        HttpRequest.newBuilder(server.address().resolve(path))
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private Said send(HttpRequest.Builder request) {
    return new Said(http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join());
  }

  /** Sends a request with any headers, and leaves its connection open. */
  Socket begin(String path, Map<String, ?> keys, String... headers) throws IOException {
    String body = Json.of(keys);
    Socket socket = new Socket(server.address().getHost(), server.address().getPort());
    String head = "POST " + path + " HTTP/1.1\r\n" + String.join("\r\n", headers);
    socket
        .getOutputStream()
        .write((head + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body).getBytes(UTF_8));
    return socket;
  }

  @Override
  public void close() {
    server.close();
  }
}
