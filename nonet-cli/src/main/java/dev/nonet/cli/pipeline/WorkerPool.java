package dev.nonet.cli.pipeline;

import dev.nonet.answer.ExitStatus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a run. Each reads a chunk, answers it and hands in the page, so that its records
 * stay in one core's cache. A thread is added only when there is more to read.
 */
final class WorkerPool {
  private final Job job;
  private final ChunkReader chunks;
  private final ChunkSizer sizer;
  private final OrderedOutput output;
  private final int mostThreads;
  private final List<Thread> threads = new ArrayList<>();
  private int working;
  private @Nullable Throwable failure;

  WorkerPool(Job job, ChunkReader chunks, ChunkSizer sizer, OrderedOutput output, int mostThreads) {
    this.job = job;
    this.chunks = chunks;
    this.sizer = sizer;
    this.output = output;
    this.mostThreads = mostThreads;
  }

  synchronized void addThread() {
    if (threads.size() < mostThreads && failure == null) {
      Thread thread = new WorkerThread();
      // A daemon, because nothing can wake a thread that waits for standard input.
      thread.setDaemon(true);
      threads.add(thread);
      working++;
      thread.start();
    }
  }

  /** A class, since the first lambda would add a tenth to the time for one puzzle. */
  private final class WorkerThread extends Thread implements ChunkReader.Answerer {
    private Job.@Nullable Worker worker;

    WorkerThread() {
      super("nonet-worker");
    }

    @Override
    public void run() {
      try {
        Chunk chunk = new Chunk();
        while (!isInterrupted() && chunks.fill(chunk, this)) {
          if (!chunk.isLast) {
            addThread();
          }
          answer(chunk);
        }
      } catch (RuntimeException | Error problem) {
        fail(problem);
      } finally {
        leave();
      }
    }

    @Override
    public void answer(Chunk chunk) {
      worker = worker == null ? job.newWorker() : worker;
      answerWith(worker, chunk);
    }
  }

  /** May run inside a parser's read, which must not mistake a failure here for bad input. */
  private void answerWith(Job.Worker worker, Chunk chunk) {
    try {
      OutputPage page = output.newPage(chunk.number);
      long start = System.nanoTime();
      worker.answer(chunk, page);
      sizer.learn(chunk, System.nanoTime() - start);
      for (String error : chunk.errors) {
        page.fail(ExitStatus.ERROR, error);
      }
      for (String warning : chunk.warnings) {
        page.warning(warning);
      }
      page.recordsThrough = chunk.recordsBefore + chunk.size();
      page.linesThrough = chunk.linesThrough;
      if (!Thread.currentThread().isInterrupted()) {
        output.submit(page);
      }
    } catch (RuntimeException problem) {
      fail(problem);
    }
  }

  synchronized void fail(Throwable problem) {
    if (failure == null) {
      failure = problem;
      threads.forEach(Thread::interrupt);
      notifyAll();
    }
  }

  private synchronized void leave() {
    working--;
    notifyAll();
  }

  /** Waits at most so long, and returns whether the work is done or has failed. */
  @SuppressWarnings("WaitNotInLoop") // the caller waits in a loop
  synchronized boolean awaitEnd(long millis) throws InterruptedException {
    if (working > 0 && failure == null) {
      wait(millis);
    }
    return working == 0 || failure != null;
  }

  synchronized @Nullable Throwable failure() {
    return failure;
  }
}
