package dev.nonet.bench;

import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.puzzle.Grid;
import dev.nonet.web.Server;
import dev.nonet.web.http.Capacity;
import dev.nonet.web.http.Refusal;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * Starts a server on loopback and crowds it for several rounds. Most clients send small puzzles and
 * check the answers, some send a 64x64 that runs out of time, and one loads the page.
 */
public final class Load {
  private static final int CLIENTS = 50;
  private static final int HEAVY_CLIENTS = 10;
  private static final int ROUNDS = 3;
  private static final Duration ROUND = Duration.ofSeconds(30);
  private static final Duration TIME_FOR_A_REQUEST = Duration.ofSeconds(3);
  private static final int MILLIS_AFTER_A_REFUSAL = 50;

  private final URI server;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final List<Generated> small = new ArrayList<>();
  private final String large = halfFilledLargest();
  private final Map<String, Outcome> outcomes = new ConcurrentSkipListMap<>();

  /** How often something happened, and how long it took at worst. */
  private record Outcome(long count, long worstNanos) {
    Outcome plus(Outcome other) {
      return new Outcome(count + other.count, Math.max(worstNanos, other.worstNanos));
    }
  }

  private Load(URI server) {
    this.server = server;
    Generator.create(1).generate(1000, small::add);
  }

  /** Prints the outcomes and the live heap after each round, and fails if an answer was wrong. */
  public static void main(String[] args) throws Exception {
    boolean isRight = true;
    try (Server server =
        Server.start(
            "127.0.0.1", 0, new Capacity(Capacity.usualJobs(), TIME_FOR_A_REQUEST), List.of())) {
      Load load = new Load(server.address());
      for (int round = 1; round <= ROUNDS; round++) {
        load.crowd();
        isRight &= load.report(round);
      }
    }
    System.exit(isRight ? 0 : 1);
  }

  private void crowd() throws InterruptedException {
    long end = System.nanoTime() + ROUND.toNanos();
    List<Thread> clients = new ArrayList<>();
    for (int i = 0; i < CLIENTS; i++) {
      Random random = new Random(i);
      Callable<String> visit = i < HEAVY_CLIENTS ? this::solveLarge : () -> solveSmall(random);
      clients.add(new Thread(() -> repeat(visit, end)));
    }
    clients.add(new Thread(() -> repeat(this::loadPage, end)));
    clients.forEach(Thread::start);
    for (Thread client : clients) {
      client.join();
    }
  }

  private void repeat(Callable<String> visit, long end) {
    for (long start = System.nanoTime(); start < end; start = System.nanoTime()) {
      try {
        String outcome = visit.call();
        outcomes.merge(outcome, new Outcome(1, System.nanoTime() - start), Outcome::plus);
        if (outcome.endsWith("busy")) {
          Thread.sleep(MILLIS_AFTER_A_REFUSAL);
        }
      } catch (Exception failure) {
        outcomes.merge("WRONG: " + failure, new Outcome(1, 0), Outcome::plus);
      }
    }
  }

  private String solveSmall(Random random) throws IOException, InterruptedException {
    Generated made = small.get(random.nextInt(small.size()));
    String expected = "\"solution\":\"" + made.solution() + "\",\"status\":\"unique\"";
    return "9x9 " + solve(made.puzzle().givens().toString(), expected, "solved");
  }

  private String solveLarge() throws IOException, InterruptedException {
    return "64x64 " + solve(large, "\"status\":\"timeout\"", "timed out");
  }

  private String solve(String puzzle, String expected, String word)
      throws IOException, InterruptedException {
    HttpRequest.BodyPublisher body =
        HttpRequest.BodyPublishers.ofString("{\"puzzle\":\"" + puzzle + "\"}");
    HttpResponse<String> response =
        send(HttpRequest.newBuilder(server.resolve("api/solve")).POST(body));
    if (response.statusCode() == Refusal.BUSY) {
      return "busy";
    }
    return response.body().contains(expected) ? word : "WRONG: status " + response.statusCode();
  }

  private String loadPage() throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(server)).body().contains("</html>")
        ? "page loaded"
        : "page WRONG";
  }

  private HttpResponse<String> send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    return http.send(request.timeout(ROUND).build(), HttpResponse.BodyHandlers.ofString());
  }

  private boolean report(int round) {
    ManagementFactory.getMemoryMXBean().gc();
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    System.out.printf(Locale.ROOT, "round %d: live heap %.1f MB%n", round, heap / 1e6);
    outcomes.forEach(
        (name, it) ->
            System.out.printf(
                Locale.ROOT,
                "  %-16s %8d, slowest %d ms%n",
                name,
                it.count(),
                it.worstNanos() / 1_000_000));
    boolean isRight = outcomes.keySet().stream().noneMatch(name -> name.contains("WRONG"));
    outcomes.clear();
    return isRight;
  }

  /** Returns half the cells of a full 64x64, which is where that size is hardest. */
  private static String halfFilledLargest() {
    Random random = new Random(1);
    int[] values = new int[64 * 64];
    for (int cell = 0; cell < values.length; cell++) {
      int row = cell / 64;
      values[cell] = random.nextBoolean() ? (cell + row * 8 + row / 8) % 64 + 1 : 0;
    }
    return Grid.of(values).toString();
  }
}
