package dev.nonet.web;

import static dev.nonet.web.Samples.ENDLESS;
import static dev.nonet.web.Samples.UNIQUE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.web.http.Capacity;
import dev.nonet.web.http.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class LimitsTest {
  private static String statusLine(Socket socket) throws IOException {
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:1, , 200",
    "127.0.0.1:1, http://127.0.0.1:1, 200",
    "[::1]:1, http://[::1]:1, 200",
    "other.example, , 403",
    "127.0.0.1.other.example, , 403",
    "localhost.other.example:1, http://localhost.other.example:1, 403",
    "192.0.2.1, , 403",
    "localhost:1, http://other.example, 403",
    "localhost:1, http://localhost:2, 403",
    "localhost:1, null, 403",
    "den.example:1, http://den.example:1, 200",
    "den.example:1, https://den.example:1, 403",
    "proxy.example, https://proxy.example, 200",
    "localhost:1, https://proxy.example, 200",
    "localhost:1, https://proxy.example:2, 403"
  })
  void refusesForeignHostsAndOrigins(String host, String origin, int code) throws IOException {
    String other = origin == null ? "Accept: */*" : "Origin: " + origin;
    try (Client client = new Client(1, Duration.ZERO, "Den.example", "https://proxy.example:443/");
        Socket socket =
            client.begin("/api/solve", Map.of("puzzle", UNIQUE), "Host: " + host, other)) {
      assertThat(statusLine(socket)).startsWith("HTTP/1.1 " + code);
    }
  }

  @Test
  void setsAPolicyOnEveryResponse() {
    try (Client client = new Client(1, Duration.ZERO)) {
      for (String path : List.of("/", "/js/main.js", "/missing")) {
        assertThat(client.get(path).header("Content-Security-Policy"))
            .startsWith("default-src 'none'");
        assertThat(client.get(path).header("Cache-Control")).contains("no-store");
      }
    }
  }

  @Test
  void answersAClientThatHasClosedOnlyItsOwnHalf() throws IOException {
    Map<String, Object> slow = Map.of("puzzle", "empty 9x9", "limit", 3_000_000);
    try (Client client = new Client(1, Duration.ZERO);
        Socket socket = client.begin("/api/count", slow, "Host: localhost")) {
      socket.shutdownOutput();

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .contains("HTTP/1.1 200", "\"count\":3000000")
          .doesNotContain("timeout");
    }
  }

  @Test
  void givesJettysOwnErrorsAsJson() throws IOException {
    try (Client client = new Client(1, Duration.ZERO);
        Socket socket =
            client.begin(
                "/api/solve", Map.of(), "Host: localhost", "Cookie: " + "a".repeat(20_000))) {
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 431")
          .endsWith("{\"status\":\"invalid\",\"error\":\"request header fields too large\"}\n");
    }
  }

  /**
   * Had the stalled ones kept the threads, the answer would come only after they had been refused.
   */
  @Test
  void answersWhileManyUploadsStall() throws IOException {
    List<Socket> stalled = new ArrayList<>();
    try (Client client = new Client(1, Duration.ZERO)) {
      while (stalled.size() < 120) {
        Socket socket =
            new Socket(client.server.address().getHost(), client.server.address().getPort());
        stalled.add(socket);
        socket
            .getOutputStream()
            .write(
                "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"
                    .getBytes(UTF_8));
      }

      assertThat(client.post("/api/solve", Map.of("puzzle", UNIQUE)).code()).isEqualTo(200);
      assertThat(stalled.get(0).getInputStream().available()).isZero();
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  @Test
  void refusesALargeBody() {
    try (Client client = new Client(1, Duration.ZERO)) {
      Client.Said said = client.post("/api/solve", Map.of("puzzle", "1".repeat(3 << 20)));
      assertThat(said.code()).isEqualTo(413);
      assertThat(said.text("error")).isEqualTo("the body is larger than 2 MiB");
    }
  }

  @Test
  void grantsNoMoreTimeThanItsOwn() {
    try (Client client = new Client(1, Duration.ofMillis(50))) {
      Map<String, Object> greedy = new HashMap<>(ENDLESS);
      greedy.put("timeout", 1e6);
      assertThat(client.post("/api/count", greedy).text("status")).isEqualTo("timeout");
    }
  }

  @Test
  void keepsRoomForQuickWorkAndFreesThatOfAClientWhoLeft() throws Exception {
    try (Client client = new Client(1, Duration.ZERO)) {
      Map<String, Object> slow = Map.of("puzzle", "empty 36x36", "limit", "1e18");
      Map<String, Object> large = Map.of("puzzle", "empty 36x36", "timeout", 0.001);
      try (Socket first = client.begin("/api/count", slow, "Host: localhost");
          Socket second = client.begin("/api/count", slow, "Host: localhost")) {
        // There is one long slot, so one of the two is refused, and the other keeps it.
        while (first.getInputStream().available() + second.getInputStream().available() == 0) {
          Thread.sleep(10);
        }
        assertThat(client.post("/api/count", large).header("Retry-After")).isEqualTo("1");
        assertThat(client.post("/api/count", ENDLESS).text("status")).isEqualTo("busy");
        assertThat(client.post("/api/count", Map.of("puzzle", "empty 1x1")).text("count"))
            .isEqualTo("1");
        assertThat(client.get("/").code()).isEqualTo(200);
      }
      while (client.post("/api/count", large).code() == Refusal.BUSY) {
        Thread.sleep(10);
      }
    }
  }

  @Test
  void saysThatAPortIsInUse() {
    try (Client client = new Client(1, Duration.ZERO)) {
      int port = client.server.address().getPort();
      assertThatThrownBy(
              () -> Server.start("127.0.0.1", port, new Capacity(1, Duration.ZERO), List.of()))
          .hasMessageContaining("port " + port + ": the port is in use");
    }
  }
}
