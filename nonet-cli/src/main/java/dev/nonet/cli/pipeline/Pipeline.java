package dev.nonet.cli.pipeline;

import dev.nonet.answer.Status;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.io.VectorModule;
import dev.nonet.format.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** One run of a job over some sources. The calling thread watches while a crew does the work. */
public final class Pipeline {
  private static final long MILLIS_BETWEEN_LOOKS = 100;
  private static final double SECONDS_BEFORE_PROGRESS = 1;

  /** Compiling the vector code takes a second or two, so only a longer job gains by it. */
  private static final double SECONDS_WORTH_VECTORS = 1;

  private static final long BYTES_WORTH_VECTORS = 64 << 20;
  private static final int RECORDS_THAT_SHOW_THE_PACE = 4096;
  private static final int BYTES_IN_A_LINE = 82;

  private final List<Source> sources;
  private final Destination destination;
  private final Streams streams;
  private final Messages messages;
  private final OrderedOutput output;

  public Pipeline(
      List<Source> sources, Destination destination, Streams streams, Messages messages) {
    this.sources = sources;
    this.destination = destination;
    this.streams = streams;
    this.messages = messages;
    this.output = new OrderedOutput(destination.stream(), messages);
  }

  /** Answers every record, and returns how that went. The destination is finished by then. */
  public Status run(Job job, ReadOptions options, int threads) {
    if (!messages.isQuiet() && sources.get(0).isKeyboard()) {
      messages.say("type or paste puzzles; Ctrl-D ends");
    }
    Pace pace = new Pace(threads, job.takesBatches());
    Feed feed = new Feed(sources, options, pace, job.takesBatches());
    Crew crew = new Crew(job, feed, pace, output, threads);
    try {
      crew.addThread();
      watch(crew, job.takesBatches());
      if (crew.failure() == null) {
        Page last = output.lastPage();
        job.finish(last);
        output.submit(last);
      }
    } catch (InterruptedException | UncheckedIOException problem) {
      crew.fail(problem);
    }
    Throwable failure = crew.failure();
    if (failure instanceof UncheckedIOException
        && failure.getCause() instanceof IOException cause) {
      messages.hideProgress();
      return destination.fail(cause, messages);
    }
    messages.summarise();
    if (failure != null) {
      destination.discard();
      messages.say(Failures.describe(failure));
      return Status.ERROR;
    }
    return destination.finish(output.status(), sources, messages);
  }

  private void watch(Crew crew, boolean takesBatches) throws InterruptedException {
    long start = System.nanoTime();
    long bytes = 0;
    for (Source source : sources) {
      bytes += source.length();
    }
    boolean wantsVectors = takesBatches;
    Progress progress = null;
    boolean hasLookedForTerminal = false;
    do {
      double seconds = (System.nanoTime() - start) / 1e9;
      if (wantsVectors && isWorthVectors(bytes, seconds)) {
        wantsVectors = false;
        VectorModule.load();
      }
      if (seconds >= SECONDS_BEFORE_PROGRESS && !hasLookedForTerminal) {
        hasLookedForTerminal = true;
        progress = isWatched() ? startProgress() : null;
      }
      if (progress != null) {
        messages.progress(
            progress.describe(output.recordsWritten(), output.linesPassed(), seconds));
      }
    } while (!crew.awaitEnd(MILLIS_BETWEEN_LOOKS));
  }

  /** Judges by the size of the input, by the pace so far, or failing both by the time spent. */
  private boolean isWorthVectors(long bytes, double seconds) {
    long answered = output.recordsWritten();
    if (answered < RECORDS_THAT_SHOW_THE_PACE) {
      return bytes >= BYTES_WORTH_VECTORS;
    }
    double recordsLeft = (double) bytes / BYTES_IN_A_LINE - answered;
    return Math.max(seconds, seconds * recordsLeft / answered) >= SECONDS_WORTH_VECTORS;
  }

  /** Returns whether a person sees the messages, and is not typing among them. */
  private boolean isWatched() {
    return streams.isTerminal(Streams.ERR) && sources.stream().noneMatch(Source::isKeyboard);
  }

  private Progress startProgress() {
    if (destination.isTerminal()) {
      output.shareTerminal();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(messages::close));
    return Progress.measuring(sources);
  }
}
