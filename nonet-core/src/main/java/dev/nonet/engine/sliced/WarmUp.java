package dev.nonet.engine.sliced;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Gets the vector kernel compiled while the plain one does the work. Until the JIT compiler has
 * optimised it, vector code is about a hundred times slower than code on longs.
 */
public final class WarmUp {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";
  private static final int CALLS_TO_TIME = 16;
  private static final int TIMINGS = 8;

  /** Somewhat more calls than HotSpot waits for before it optimises a method. */
  private static final int LAPS_TO_BE_NOTICED = 6144 / (TIMINGS * CALLS_TO_TIME);

  private static final long NAP = TimeUnit.MILLISECONDS.toNanos(25);

  /** A JVM that has not managed by then has no optimising compiler, or no vector instructions. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(60);

  private WarmUp() {}

  /**
   * Returns the vector kernel if that is the faster by now. The first call after the JVM has loaded
   * the API starts a daemon thread, which ends as soon as the code is compiled.
   */
  static Optional<JavaKernel> poll() {
    return vectorModule().isPresent() && Once.KERNEL.isDone() ? await() : Optional.empty();
  }

  /** Does the same, but waits for that thread. */
  static Optional<JavaKernel> await() {
    return vectorModule().isPresent() ? Once.KERNEL.join() : Optional.empty();
  }

  /**
   * Runs code that adds the Vector API to the running JVM. Its classes can be found a moment before
   * they can be linked, and one that is touched then stays broken, so no solver may look meanwhile.
   */
  public static synchronized void whileNoSolverLooks(Runnable loader) {
    loader.run();
  }

  private static synchronized Optional<Module> vectorModule() {
    try {
      return Optional.of(Class.forName(VECTOR_MODULE + ".VectorShape").getModule());
    } catch (ClassNotFoundException | LinkageError absent) {
      return Optional.empty();
    }
  }

  /** Compiled code belongs to the whole JVM, so one warm-up serves every solver in it. */
  private static final class Once {
    static final CompletableFuture<Optional<JavaKernel>> KERNEL =
        CompletableFuture.supplyAsync(WarmUp::warmKernel, WarmUp::runAsDaemon);
  }

  private static void runAsDaemon(Runnable task) {
    Thread thread = new Thread(task, "nonet-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static Optional<JavaKernel> warmKernel() {
    try {
      WarmUp.class.getModule().addReads(vectorModule().orElseThrow());
      JavaKernel kernel =
          Class.forName(WarmUp.class.getPackageName() + ".VectorKernel")
              .asSubclass(JavaKernel.class)
              .getDeclaredConstructor()
              .newInstance();
      return kernel.width() > 1 && warm(kernel) ? Optional.of(kernel) : Optional.empty();
    } catch (ReflectiveOperationException | LinkageError incompatible) {
      // An incubating API may change in any JDK. The plain kernel gives the same answers.
      return Optional.empty();
    }
  }

  /** Runs each step until it is about as fast, lane for lane, as in the plain kernel, or faster. */
  private static boolean warm(JavaKernel vector) {
    JavaKernel plain = new LongKernel();
    long[] memory = new PlaneMemory(vector).longs;
    long start = System.nanoTime();
    long[] plainTimes = new long[vector.stepCount()];
    Arrays.fill(plainTimes, Long.MAX_VALUE);
    BitSet cold = new BitSet();
    cold.set(0, vector.stepCount());
    for (int lap = 0; !cold.isEmpty(); lap++) {
      for (int step = cold.nextSetBit(0); step >= 0; step = cold.nextSetBit(step + 1)) {
        plainTimes[step] = Math.min(plainTimes[step], bestTime(plain, step, memory));
        long allowed = 2L * vector.width() * plainTimes[step];
        if (bestTime(vector, step, memory) <= allowed && lap >= LAPS_TO_BE_NOTICED) {
          cold.clear(step);
        }
      }
      if (System.nanoTime() - start > PATIENCE) {
        return false;
      }
      if (lap >= LAPS_TO_BE_NOTICED) {
        LockSupport.parkNanos(NAP); // leaves the processor to the compiler
      }
    }
    return true;
  }

  /** The best of several times is not spoilt by other threads. */
  private static long bestTime(JavaKernel kernel, int step, long[] memory) {
    long best = Long.MAX_VALUE;
    for (int i = 0; i < TIMINGS; i++) {
      best = Math.min(best, time(kernel, step, memory, 0));
    }
    return best;
  }

  /** Returns the nanoseconds that a few runs of a step take. They spoil the memory. */
  static long time(JavaKernel kernel, int step, long[] memory, int origin) {
    long start = System.nanoTime();
    for (int call = 0; call < CALLS_TO_TIME; call++) {
      kernel.exercise(step, memory, origin);
    }
    return System.nanoTime() - start;
  }
}
