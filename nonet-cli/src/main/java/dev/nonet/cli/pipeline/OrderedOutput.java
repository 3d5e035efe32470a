package dev.nonet.cli.pipeline;

import dev.nonet.answer.Status;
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
 * Writes pages in the order of their tickets. A page that is early waits here while its worker goes
 * on, so one slow puzzle does not idle the other threads, until too much is waiting. Thread-safe.
 */
final class OrderedOutput {
  private final OutputStream out;
  private final Messages messages;
  private final long mostWaiting = Math.min(64 << 20, Runtime.getRuntime().maxMemory() / 16);
  private final Map<Long, Page> waiting = new HashMap<>();
  private final Deque<Page> spare = new ArrayDeque<>();
  private long bytesWaiting;
  private long turn;
  private Status status = Status.ANSWERED;
  private volatile long records;
  private volatile long lines;
  private volatile boolean sharesTerminal;

  OrderedOutput(OutputStream out, Messages messages) {
    this.out = out;
    this.messages = messages;
  }

  synchronized Page newPage(long ticket) {
    Page page = spare.isEmpty() ? new Page(this) : spare.pop();
    page.ticket = ticket;
    return page;
  }

  /** Returns a page that follows all others, once they are written. */
  synchronized Page lastPage() {
    return newPage(turn);
  }

  /** Takes a finished page. */
  synchronized void submit(Page page) {
    while (page.ticket != turn && bytesWaiting + page.weight() > mostWaiting) {
      await();
    }
    waiting.put(page.ticket, page);
    bytesWaiting += page.weight();
    for (Page next = waiting.remove(turn); next != null; next = waiting.remove(++turn)) {
      bytesWaiting -= next.weight();
      write(next);
      records = next.recordsThrough;
      lines = next.linesThrough;
      spare.push(next);
    }
    notifyAll();
  }

  synchronized void sendEarly(Page page) {
    while (page.ticket != turn) {
      await();
    }
    write(page);
  }

  private void write(Page page) {
    try {
      if (sharesTerminal) {
        messages.hideProgress();
      }
      status = status.worseOf(page.drainTo(out, messages));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @SuppressWarnings("WaitNotInLoop") // each caller has the loop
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

  synchronized Status status() {
    return status;
  }

  long recordsWritten() {
    return records;
  }

  long linesPassed() {
    return lines;
  }
}
