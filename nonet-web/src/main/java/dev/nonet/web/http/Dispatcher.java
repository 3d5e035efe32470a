package dev.nonet.web.http;

import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.format.PuzzleFormatException;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Runs routes within the server's capacity, and turns whatever goes wrong into a refusal. */
public final class Dispatcher {
  public static final int MOST_BYTES = 2 << 20;
  private static final Duration TIME_TO_SEND = Duration.ofSeconds(15);

  private final Capacity capacity;
  private final AdmissionControl admission;

  public Dispatcher(Capacity capacity) {
    this.capacity = capacity;
    this.admission = new AdmissionControl(capacity.jobs());
  }

  public void run(Route route, Context http) {
    byte[] bytes = receive(http);
    try (AdmissionControl.Slot slot = admission.take()) {
      RequestBody body = RequestBody.parse(bytes);
      RequestWork work = new RequestWork(slot, new DisconnectWatcher(http), time(body));
      Reply reply = route.answer(body, work);
      if (slot.isLost()) {
        throw Refusal.busy();
      }
      reply.send(http);
    } catch (Refusal refusal) {
      throw refusal;
    } catch (UsageException wrong) {
      throw Refusal.badInput(String.valueOf(wrong.getMessage()));
    } catch (PuzzleFormatException wrong) {
      throw Refusal.badInput(wrong.getMessage());
    } catch (OutOfMemoryError full) {
      throw new Refusal(Refusal.BUSY, "the server is out of memory; give it fewer --jobs");
    } catch (IOException | RuntimeException | StackOverflowError fault) {
      throw new Refusal(Refusal.FAULT, "a fault in Nonet itself: " + fault);
    }
  }

  /** A request may ask for less time than the server allows, but not for more. */
  private Duration time(RequestBody body) {
    Duration asked = body.seconds(SharedOptions.TIMEOUT, 0);
    Duration most = capacity.time();
    return asked.isZero() || (!most.isZero() && most.compareTo(asked) < 0) ? most : asked;
  }

  private static byte[] receive(Context http) {
    long start = System.nanoTime();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    try {
      InputStream in = http.req().getInputStream();
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        // The excess is read too: a client that is cut off while it sends never sees the cause.
        body.write(buffer, 0, Math.min(count, MOST_BYTES + 1 - body.size()));
        if (System.nanoTime() - start > TIME_TO_SEND.toNanos()) {
          throw new IOException("too slow");
        }
      }
    } catch (IOException unfinished) {
      if (body.size() <= MOST_BYTES) {
        throw new Refusal(Refusal.TOO_SLOW, "the body did not arrive whole and in time");
      }
    }
    if (body.size() > MOST_BYTES) {
      throw new Refusal(
          Refusal.TOO_LARGE, "the body is larger than " + (MOST_BYTES >> 20) + " MiB");
    }
    return body.toByteArray();
  }
}
