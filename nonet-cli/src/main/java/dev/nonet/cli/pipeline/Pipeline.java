package dev.nonet.cli.pipeline;

import dev.nonet.answer.ExitStatus;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.InputSource;
import dev.nonet.cli.io.KernelSetup;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.engine.sliced.Kernels;
import dev.nonet.format.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** One run of a job over some sources. The calling thread watches while a pool does the work. */
public final class Pipeline {
  private static final long MILLIS_BETWEEN_LOOKS = 100;
  private static final double SECONDS_BEFORE_PROGRESS = 1;

  /** Compiling the vector code takes a second or two, so only a longer job gains by it. */
  private static final double SECONDS_WORTH_VECTORS = 1;

  private static final long BYTES_WORTH_A_KERNEL = 1 << 16;
  private static final long BYTES_WORTH_VECTORS = 64 << 20;
  private static final int RECORDS_THAT_SHOW_THE_PACE = 4096;
  private static final int BYTES_IN_A_LINE = 82;

  private final List<InputSource> sources;
  private final Destination destination;
  private final Streams streams;
  private final Messages messages;
  private final OrderedOutput output;

  public Pipeline(
      List<InputSource> sources, Destination destination, Streams streams, Messages messages) {
    this.sources = sources;
    this.destination = destination;
    this.streams = streams;
    this.messages = messages;
    this.output = new OrderedOutput(destination.stream(), messages);
  }

  /** Answers every record, and returns how that went. The destination is finished by then. */
  public ExitStatus run(Job job, ReadOptions options, int threads) {
    if (!messages.isQuiet() && sources.get(0).isKeyboard()) {
      messages.say("type or paste puzzles; Ctrl-D ends");
    }
    long bytes = 0;
    for (InputSource source : sources) {
      bytes += source.length();
    }
    ChunkSizer sizer = new ChunkSizer(threads, job, bytes / BYTES_IN_A_LINE);
    ChunkReader chunks = new ChunkReader(sources, options, sizer, job);
    WorkerPool pool = new WorkerPool(job, chunks, sizer, output, threads);
    try {
      pool.addThread();
      watch(pool, bytes, job.takesBatches());
      if (pool.failure() == null) {
        OutputPage last = output.lastPage();
        if (output.recordsWritten() == 1 && !messages.isQuiet()) {
          job.afterOnlyRecord(last);
        }
        job.finish(last);
        output.submit(last);
      }
    } catch (InterruptedException | UncheckedIOException problem) {
      pool.fail(problem);
    }
    Throwable failure = pool.failure();
    if (failure instanceof UncheckedIOException
        && failure.getCause() instanceof IOException cause) {
      messages.hideProgress();
      return destination.fail(cause, messages);
    }
    messages.summarise();
    if (failure != null) {
      destination.discard();
      messages.say(Failures.describe(failure));
      return ExitStatus.ERROR;
    }
    return destination.finish(output.status(), sources, messages);
  }

  private void watch(WorkerPool pool, long bytes, boolean takesBatches)
      throws InterruptedException {
    long start = System.nanoTime();
    // This thread has nothing else to do, so it loads the kernel while the first batch is read.
    boolean wantsVectors = takesBatches && !(bytes >= BYTES_WORTH_A_KERNEL && Kernels.isNative());
    ProgressLine progress = null;
    boolean hasLookedForTerminal = false;
    do {
      double seconds = (System.nanoTime() - start) / 1e9;
      try {
        if (wantsVectors && isWorthVectors(bytes, seconds)) {
          wantsVectors = false;
          KernelSetup.prepareForLongJob();
        }
        if (seconds >= SECONDS_BEFORE_PROGRESS && !hasLookedForTerminal) {
          hasLookedForTerminal = true;
          progress = isWatched() ? startProgress() : null;
        }
        if (progress != null) {
          messages.progress(
              progress.describe(output.recordsWritten(), output.linesPassed(), seconds));
        }
      } catch (OutOfMemoryError full) {
        // A puzzle has filled the heap. Its worker will give it up, and the others go on.
      }
    } while (!pool.awaitEnd(MILLIS_BETWEEN_LOOKS));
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
    return streams.isTerminal(Streams.ERR) && sources.stream().noneMatch(InputSource::isKeyboard);
  }

  private ProgressLine startProgress() {
    if (destination.isTerminal()) {
      output.shareTerminal();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(messages::close));
    return ProgressLine.measuring(sources);
  }
}
