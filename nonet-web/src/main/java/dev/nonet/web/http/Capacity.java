package dev.nonet.web.http;

import java.time.Duration;

/**
 * How much the server takes on.
 *
 * @param jobs how many long requests may run at once; as many short ones may run beside them
 * @param time the most for one request, or zero for no limit
 */
public record Capacity(int jobs, Duration time) {
  /** The heap for one job. A search of the largest grid takes about half of it. */
  private static final long BYTES_FOR_A_JOB = 160L << 20;

  /** One page may ask to rate, check and explain at the same time. */
  private static final int FEWEST_WANTED = 4;

  public static final int MOST_JOBS = 32;

  /** Returns the jobs that suit the cores and the heap. */
  public static int usualJobs() {
    Runtime machine = Runtime.getRuntime();
    int wanted = Math.min(MOST_JOBS, Math.max(FEWEST_WANTED, machine.availableProcessors()));
    return (int) Math.max(1, Math.min(wanted, machine.maxMemory() / BYTES_FOR_A_JOB));
  }
}
