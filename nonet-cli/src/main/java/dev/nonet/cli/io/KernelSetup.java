package dev.nonet.cli.io;

import dev.nonet.answer.option.Suggestions;
import dev.nonet.answer.option.UsageException;
import dev.nonet.engine.sliced.Kernels;
import dev.nonet.engine.sliced.WarmUp;

/** Makes the best kernel of the batch solver available, or the one that the user has forced. */
public final class KernelSetup {
  private KernelSetup() {}

  /** Refuses a kernel that does not exist, and warns of one that cannot be used here. */
  public static void checkVariable(Streams streams) {
    String forced = Kernels.forced();
    if (forced.isEmpty()) {
      return;
    }
    if (!Kernels.NAMES.contains(forced)) {
      throw new UsageException(
          Kernels.VARIABLE + ": " + Suggestions.unknown("kernel", forced, Kernels.NAMES));
    }
    prepareForLongJob();
    if (!Kernels.name().equals(forced)) {
      streams.say(
          "%s asks for %s, but the kernel is %s"
              .formatted(Kernels.VARIABLE, forced, Kernels.describe()));
    }
  }

  /**
   * Loads the Vector API into the running JVM, if there is no native kernel. Naming it on the java
   * command line would slow every start and print a warning; this way only a long job pays. If this
   * fails, the solver gives the same answers more slowly.
   */
  public static void prepareForLongJob() {
    if (Kernels.wantsVectorApi()) {
      WarmUp.whileNoSolverLooks(KernelSetup::loadVectorApi);
    }
  }

  /** The manifest's {@code Add-Exports} permits this call. */
  private static boolean loadVectorApi() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
      return true;
    } catch (ReflectiveOperationException | RuntimeException refused) {
      return false;
    }
  }
}
