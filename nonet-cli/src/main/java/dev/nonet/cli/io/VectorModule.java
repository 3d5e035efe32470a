package dev.nonet.cli.io;

import dev.nonet.engine.sliced.WarmUp;

/**
 * Loads the Vector API into the running JVM. Naming it on the java command line would slow every
 * start and print a warning; this way only a long job pays. The jar's manifest opens the door.
 */
public final class VectorModule {
  private VectorModule() {}

  /** If this fails, the solver gives the same answers more slowly. */
  public static void load() {
    WarmUp.whileNoSolverLooks(VectorModule::tryToLoad);
  }

  private static boolean tryToLoad() {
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
