package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.request.GenerateRequest;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.KernelSetup;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.ProgressLine;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.puzzle.Stop;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/** The work of {@code generate}: writes puzzles as they come, and shows progress. */
public final class GenerateRun {
  /** So many take long enough for the vector code to pay for its compilation. */
  private static final long COUNT_WORTH_VECTORS = 20_000;

  private static final long MILLIS_BETWEEN_TICKS = 200;

  private final Streams streams;
  private final Destination destination;
  private final Messages messages;
  private final Writer out;
  private final PuzzleWriter writer;
  private final boolean hasFields;
  private final GenerateRequest request;
  private long made;

  /** What went wrong when the timer flushed the output. */
  private @Nullable IOException failure;

  public GenerateRun(
      Streams streams,
      Destination destination,
      Messages messages,
      Format format,
      ReadOptions stated,
      GenerateRequest request) {
    this.streams = streams;
    this.destination = destination;
    this.messages = messages;
    this.out = new BufferedWriter(new OutputStreamWriter(destination.stream(), UTF_8), 1 << 16);
    this.writer = PuzzleWriter.open(out, format, stated);
    this.hasFields = hasFields(format);
    this.request = request;
  }

  /** Returns whether a format has room for a puzzle's seed, number and rating. */
  public static boolean hasFields(Format format) {
    return List.of(Format.CSV, Format.JSONL, Format.JSON, Format.RULES).contains(format);
  }

  public ExitStatus run(Generator generator) {
    long count = request.count();
    if (count >= COUNT_WORTH_VECTORS) {
      KernelSetup.prepareForLongJob();
    }
    Timer timer = new Timer("nonet-progress", true);
    timer.schedule(new Tick(count), MILLIS_BETWEEN_TICKS, MILLIS_BETWEEN_TICKS);
    try {
      Stop stop = generator.generate(count, this::write);
      return finish(stop, timer);
    } catch (UncheckedIOException unwritable) {
      return destination.fail(Objects.requireNonNull(unwritable.getCause()), messages);
    } catch (IllegalArgumentException impossible) {
      destination.discard();
      messages.say(String.valueOf(impossible.getMessage()));
      return ExitStatus.ERROR;
    } finally {
      timer.cancel();
      messages.close();
    }
  }

  private synchronized ExitStatus finish(Stop stop, Timer timer) {
    timer.cancel();
    messages.hideProgress();
    try {
      writer.close();
    } catch (IOException unwritable) {
      return destination.fail(unwritable, messages);
    }
    if (stop != Stop.ENOUGH) {
      messages.say(request.shortfall(made));
    }
    return destination.finish(
        stop == Stop.ENOUGH ? ExitStatus.ANSWERED : ExitStatus.OUT_OF_TIME, List.of(), messages);
  }

  private synchronized void write(Generated next) {
    try {
      if (failure != null) {
        throw failure;
      }
      if (hasFields) {
        request.write(writer, next, made);
      } else {
        writer.write(request.position(next));
      }
      made++;
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }

  /** Sends slow puzzles on without waiting for a full buffer. */
  private final class Tick extends TimerTask {
    private final long start = System.nanoTime();
    private final ProgressLine progress;
    private final boolean isWatched = streams.isTerminal(Streams.ERR);

    Tick(long count) {
      progress = new ProgressLine(count);
      if (isWatched) {
        Runtime.getRuntime().addShutdownHook(new Thread(messages::close));
      }
    }

    @Override
    public void run() {
      synchronized (GenerateRun.this) {
        double seconds = (System.nanoTime() - start) / 1e9;
        try {
          messages.hideProgress();
          out.flush();
        } catch (IOException unwritable) {
          failure = unwritable;
        }
        if (isWatched && seconds >= 1) {
          messages.progress(progress.describe(made, made, seconds));
        }
      }
    }
  }
}
