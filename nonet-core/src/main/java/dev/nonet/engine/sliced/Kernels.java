package dev.nonet.engine.sliced;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Picks the kernel: the native one if it loads, and otherwise the plain one until the vector kernel
 * is warm. The variable {@value #VARIABLE} forces one. The answers are the same with each.
 */
public final class Kernels {
  public static final String VARIABLE = "NONET_KERNEL";

  /** What the variable may say. */
  public static final List<String> NAMES = List.of("native", "vector", "plain");

  /** From this JDK on, loading a library prints a warning unless the program has allowed it. */
  public static final int FIRST_JDK_THAT_WARNS = 24;

  private static final String FORCED =
      System.getenv().getOrDefault(VARIABLE, "").strip().toLowerCase(Locale.ROOT);

  private Kernels() {}

  /** Loaded on first use, so that a single puzzle never waits for it. */
  private static final class NativeLoad {
    static final @Nullable String PROBLEM = NativeLibrary.load(FORCED.equals("native"));
  }

  /** Returns what the variable says, or the empty string. */
  public static String forced() {
    return FORCED;
  }

  /** Loads the native kernel unless another is forced, and returns whether it is in use. */
  public static boolean isNative() {
    return !FORCED.equals("vector") && !FORCED.equals("plain") && NativeLoad.PROBLEM == null;
  }

  /** Returns whether the module {@code jdk.incubator.vector} would be put to use. */
  public static boolean wantsVectorApi() {
    return !FORCED.equals("plain") && !isNative();
  }

  /** Returns a kernel for a new engine. */
  static Kernel create() {
    if (isNative()) {
      return new NativeKernel(NativeKernel.widest());
    }
    return FORCED.equals("vector") ? WarmUp.await().orElseGet(LongKernel::new) : new LongKernel();
  }

  /** Returns the vector kernel if it is by now faster than this one, which has had some work. */
  static Optional<JavaKernel> fasterThan(Kernel kernel) {
    return kernel.width() == 1 && wantsVectorApi() ? WarmUp.poll() : Optional.empty();
  }

  /** Returns the name of the kernel that a long job ends on. It waits for any warm-up. */
  public static String name() {
    return isNative() ? "native" : settledWidth() > 1 ? "vector" : "plain";
  }

  /** Returns that name, the number of lanes, and why a faster kernel is not in use. */
  public static String describe() {
    String lanes = name() + ", " + settledWidth() * Long.SIZE + " lanes";
    if (isNative() || name().equals(FORCED)) {
      return lanes;
    }
    return FORCED.equals("vector")
        ? lanes + " (no vector kernel: this JVM cannot compile it)"
        : lanes + " (no native kernel: " + NativeLoad.PROBLEM + ")";
  }

  private static int settledWidth() {
    if (isNative()) {
      return NativeKernel.widest();
    }
    return wantsVectorApi() ? WarmUp.await().map(Kernel::width).orElse(1) : 1;
  }
}
