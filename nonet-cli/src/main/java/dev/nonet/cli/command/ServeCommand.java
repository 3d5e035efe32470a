package dev.nonet.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Streams;
import dev.nonet.web.Server;
import dev.nonet.web.http.Capacity;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;

final class ServeCommand implements Command {
  private static final Option PORT =
      Option.value("port", "N", "8181 by default, 0 for any free port.");
  private static final Option HOST =
      Option.value("host", "ADDRESS", "Listen here, and not on this machine alone.");
  private static final Option ALLOW =
      Option.value(
          "allow",
          "NAME,...",
          "Accept requests under these names too: this machine's name on your network, or the origin of a proxy.");
  private static final Option TIMEOUT =
      Option.value("timeout", "SECONDS", "Time for each request: 60 by default, 0 for no limit.");
  private static final Option JOBS =
      Option.value("jobs", "N", "Long requests at once: by default the cores, or 4.");

  @Override
  public Syntax syntax() {
    return Syntax.describedAs("Serve a page on which to play and get hints, and a JSON API.")
        .with(PORT, HOST, ALLOW, TIMEOUT, JOBS)
        .withExamples(
            "nonet serve",
            "nonet serve --port 0 --timeout 5",
            "nonet serve --host 0.0.0.0 --allow den.local",
            "nonet serve --allow https://sudoku.example.org");
  }

  @Override
  public ExitStatus run(Arguments given, Streams streams) {
    int port = (int) given.whole(PORT, 0, 65_535, 8181);
    String host = given.text(HOST, "127.0.0.1");
    int jobs = (int) given.whole(JOBS, 1, Capacity.MOST_JOBS, Capacity.usualJobs());
    Capacity capacity = new Capacity(jobs, given.seconds(TIMEOUT, SharedOptions.USUAL_SECONDS));
    try (Server server = Server.start(host, port, capacity, given.ids(ALLOW))) {
      streams.out().write((server.address() + "\n").getBytes(UTF_8));
      streams.out().flush();
      if (server.isPublic()) {
        streams.say("there is no password: whoever can reach " + host + " can use this server");
      }
      if (streams.isTerminal(Streams.ERR)) {
        streams.say("open that address in a browser; Ctrl-C stops the server");
      }
      new CountDownLatch(1).await();
    } catch (IOException failure) {
      streams.say(Failures.describe(failure));
      return ExitStatus.ERROR;
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.ANSWERED;
  }
}
