package dev.nonet.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for what went wrong, where Java offers only a class name or repeats the path. */
public final class Failures {
  private Failures() {}

  public static String describe(Throwable failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    if (failure instanceof IOException) {
      return Objects.requireNonNullElse(failure.getMessage(), "input or output failed");
    }
    if (failure instanceof OutOfMemoryError) {
      return "out of memory: use fewer --threads, or a larger heap (NONET_JAVA_OPTS=-Xmx4g)";
    }
    return "a fault in Nonet itself: " + failure;
  }
}
