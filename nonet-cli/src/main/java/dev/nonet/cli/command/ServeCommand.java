package dev.nonet.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.Status;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.web.Server;
import dev.nonet.web.http.Capacity;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Serve a page on which to play and get hints, and a JSON API.",
    footer = {"  nonet serve", "  nonet serve --port 0 --timeout 5"})
final class ServeCommand implements Subcommand {
  @Option(names = "--port", paramLabel = "N", description = "8181 by default, 0 for any free port.")
  String port = "8181";

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Listen here, and not on this machine alone.")
  String host = "127.0.0.1";

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Time for each request: 60 by default, 0 for no limit.")
  String timeout = "60";

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Long requests at once: by default the cores, or 4.")
  @Nullable String jobs;

  @Override
  public Status run(Streams streams) {
    int number = (int) Values.whole("--port", port, 0, 65_535);
    Capacity capacity =
        new Capacity(
            jobs == null
                ? Capacity.usualJobs()
                : (int) Values.whole("--jobs", jobs, 1, Capacity.MOST_JOBS),
            Values.seconds("--timeout", timeout));
    Messages messages = new Messages(streams.err(), false);
    try (Server server = Server.start(host, number, capacity)) {
      streams.out().write((server.address() + "\n").getBytes(UTF_8));
      streams.out().flush();
      if (server.isPublic()) {
        messages.say("there is no password: whoever can reach " + host + " can use this server");
      }
      if (streams.isTerminal(Streams.ERR)) {
        messages.say("open that address in a browser; Ctrl-C stops the server");
      }
      new CountDownLatch(1).await();
    } catch (IOException failure) {
      messages.say(Failures.describe(failure));
      return Status.ERROR;
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return Status.ANSWERED;
  }
}
