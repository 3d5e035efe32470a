package dev.nonet.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Messages.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The answers to a chunk and the messages about it, kept until their turn. Reusable. */
public final class OutputPage {
  private static final int BYTES_WORTH_SENDING = 1 << 16;

  private record Message(Kind kind, String text) {}

  private final OrderedOutput output;
  private byte[] bytes = new byte[256];
  private int length;
  private final List<Message> held = new ArrayList<>();
  private long errors;
  private long warnings;
  private ExitStatus status = ExitStatus.ANSWERED;

  long number;

  /** How far the run has come once this page is written. */
  long recordsThrough;

  long linesThrough;

  OutputPage(OrderedOutput output) {
    this.output = output;
  }

  public void write(String text) {
    write(text.getBytes(UTF_8));
  }

  public void write(byte[] text) {
    int start = extend(text.length);
    System.arraycopy(text, 0, bytes, start, text.length);
  }

  /** Appends so many bytes for the caller to fill in {@link #bytes()}, and returns their start. */
  public int extend(int count) {
    if (length + count > bytes.length) {
      makeRoom(count);
    }
    length += count;
    return length - count;
  }

  /** A page whose turn it is goes out in parts, which stay in the processor's cache. */
  private void makeRoom(int count) {
    if (length >= BYTES_WORTH_SENDING) {
      output.sendIfItsTurn(this);
    }
    if (length + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(length + count, bytes.length + bytes.length / 2));
    }
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Waits for this page's turn and writes it out, if it has grown long. For endless answers. */
  public void sendIfLong() {
    if (length >= BYTES_WORTH_SENDING) {
      output.sendEarly(this);
    }
  }

  /** Waits until all earlier pages are written. Until it is handed in, no other has its turn. */
  public void awaitTurn() {
    output.awaitTurn(this);
  }

  /** Reports why a record has no proper answer, and lets that count for the exit status. */
  public void fail(InputRecord item, ExitStatus by, String cause) {
    fail(by, item.locate(cause));
  }

  public void fail(ExitStatus by, String message) {
    if (errors++ < Messages.MOST_SHOWN) {
      held.add(new Message(Kind.ERROR, message));
    }
    worsen(by);
  }

  public void warning(String message) {
    if (warnings++ < Messages.MOST_SHOWN) {
      held.add(new Message(Kind.WARNING, message));
    }
  }

  /** Adds what the reader had to say of a record. */
  public void warnOf(InputRecord item) {
    for (String warning : item.warnings()) {
      warning(item, warning);
    }
  }

  /** Warns of a record. Only a picture's warnings show what may be misread, so they have no cap. */
  public void warning(InputRecord item, String message) {
    if (item.field("corners").isEmpty()) {
      warning(item.locate(message));
    } else {
      held.add(new Message(Kind.UNCAPPED_WARNING, item.locate(message)));
    }
  }

  /** Counts a warning and returns true if it would never be shown, so it need not be worded. */
  public boolean skipsWarning() {
    boolean skips = warnings >= Messages.MOST_SHOWN;
    warnings += skips ? 1 : 0;
    return skips;
  }

  /** Adds a message that the user has asked for, and so is shown however many there are. */
  public void note(String message) {
    held.add(new Message(Kind.NOTE, message));
  }

  public void worsen(ExitStatus by) {
    status = status.worseOf(by);
  }

  /** Returns about how much memory it holds on to. */
  int weight() {
    return bytes.length + 256 * held.size();
  }

  /** Writes the answers so far out, and keeps the messages. */
  void drainAnswersTo(OutputStream out) throws IOException {
    out.write(bytes, 0, length);
    length = 0;
  }

  /** Says the messages, which leaves the page empty, and returns its status. */
  ExitStatus drainMessagesTo(Messages messages) {
    for (Message message : held) {
      messages.add(message.kind(), message.text());
    }
    messages.countUnworded(
        Math.max(0, errors - Messages.MOST_SHOWN), Math.max(0, warnings - Messages.MOST_SHOWN));
    ExitStatus drained = status;
    held.clear();
    errors = 0;
    warnings = 0;
    status = ExitStatus.ANSWERED;
    return drained;
  }
}
