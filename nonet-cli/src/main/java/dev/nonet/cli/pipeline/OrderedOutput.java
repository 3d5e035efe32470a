package dev.nonet.cli.pipeline;

import dev.nonet.answer.ExitStatus;
import dev.nonet.cli.io.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * Writes pages in the order of their chunks. A page that is early waits here while its worker goes
 * on, so one slow puzzle does not idle the other threads, until too much is waiting. Thread-safe.
 */
final class OrderedOutput {
  private final OutputStream out;
  private final Messages messages;
  private final long mostWaiting = Math.min(64 << 20, Runtime.getRuntime().maxMemory() / 16);
  private final Map<Long, OutputPage> waiting = new HashMap<>();
  private final Deque<OutputPage> spare = new ArrayDeque<>();
  private long bytesWaiting;
  private long turn;
  private ExitStatus status = ExitStatus.ANSWERED;
  private volatile long records;
  private volatile long lines;
  private volatile boolean sharesTerminal;

  OrderedOutput(OutputStream out, Messages messages) {
    this.out = out;
    this.messages = messages;
  }

  synchronized OutputPage newPage(long number) {
    OutputPage page = spare.isEmpty() ? new OutputPage(this) : spare.pop();
    page.number = number;
    return page;
  }

  /** Returns a page that follows all others, once they are written. */
  synchronized OutputPage lastPage() {
    return newPage(turn);
  }

  /** Takes a finished page. */
  synchronized void submit(OutputPage page) {
    while (page.number != turn && bytesWaiting + page.weight() > mostWaiting) {
      await();
    }
    waiting.put(page.number, page);
    bytesWaiting += page.weight();
    for (OutputPage next = waiting.remove(turn); next != null; next = waiting.remove(++turn)) {
      bytesWaiting -= next.weight();
      write(next);
      records = next.recordsThrough;
      lines = next.linesThrough;
      spare.push(next);
    }
    notifyAll();
  }

  synchronized void awaitTurn(OutputPage page) {
    while (page.number != turn) {
      await();
    }
  }

  synchronized void sendEarly(OutputPage page) {
    awaitTurn(page);
    write(page);
  }

  synchronized void sendIfItsTurn(OutputPage page) {
    if (page.number == turn) {
      writeAnswers(page);
    }
  }

  private void write(OutputPage page) {
    writeAnswers(page);
    status = status.worseOf(page.drainMessagesTo(messages));
  }

  private void writeAnswers(OutputPage page) {
    try {
      if (sharesTerminal) {
        messages.hideProgress();
      }
      page.drainAnswersTo(out);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @SuppressWarnings("WaitNotInLoop") // every caller waits in a loop
  private void await() {
    try {
      wait();
    } catch (InterruptedException runHasEnded) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** From now on, takes the line of progress away before writing. */
  void shareTerminal() {
    sharesTerminal = true;
  }

  synchronized ExitStatus status() {
    return status;
  }

  long recordsWritten() {
    return records;
  }

  long linesPassed() {
    return lines;
  }
}
