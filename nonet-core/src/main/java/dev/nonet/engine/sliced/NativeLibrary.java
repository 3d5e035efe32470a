package dev.nonet.engine.sliced;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Loads the code of {@link NativeKernel}. A library can be loaded only from a file, so it is copied
 * from the jar to a folder of the user's cache to which nobody else can write.
 */
final class NativeLibrary {
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");

  private NativeLibrary() {}

  /**
   * Returns why the library cannot be used, or null once it is loaded.
   *
   * @param mayWarn whether to load it even if the JVM will print a warning
   */
  static @Nullable String load(boolean mayWarn) {
    if (NativeBuild.PLATFORM.isEmpty()) {
      return "Nonet was built without a C compiler";
    }
    String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    if (!platform.equals(NativeBuild.PLATFORM)) {
      return "it was built for " + NativeBuild.PLATFORM;
    }
    if (!mayWarn && !isAllowed()) {
      return "the JVM was started without --enable-native-access";
    }
    try {
      loadFromAnyFolder();
      return null;
    } catch (IOException | LinkageError | RuntimeException failure) {
      return "it does not load: " + failure.getMessage();
    }
  }

  private static boolean isAllowed() {
    try {
      return Runtime.version().feature() < Kernels.FIRST_JDK_THAT_WARNS
          || (Boolean)
              Module.class.getMethod("isNativeAccessEnabled").invoke(Kernel.class.getModule());
    } catch (ReflectiveOperationException unknown) {
      return false;
    }
  }

  private static void loadFromAnyFolder() throws IOException {
    try {
      System.load(cached(cacheHome()).toString());
    } catch (IOException | LinkageError | RuntimeException unusable) {
      // The cache may be read-only or another's, and a file serves only one class loader.
      Path copy = Files.createTempFile("nonet-", ".so");
      try {
        System.load(unpack(copy).toAbsolutePath().toString());
      } finally {
        Files.delete(copy);
      }
    }
  }

  private static Path cacheHome() {
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache);
  }

  /** Returns the library in a cache, after putting it there if it was missing or damaged. */
  static Path cached(Path cacheHome) throws IOException {
    Path folder = cacheHome.resolve("nonet/native");
    if (!folder.isAbsolute()) {
      throw new IOException(folder + " is not an absolute path");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
    }
    ownAttributes(cacheHome.resolve("nonet").toRealPath());
    if (!ownAttributes(folder).permissions().equals(PRIVATE)) {
      throw new IOException(folder + " is open to others");
    }
    Path library = folder.resolve("kernel-" + Long.toHexString(NativeBuild.CHECKSUM) + ".so");
    if (!isIntact(library)) {
      Path draft = Files.createTempFile(folder, "draft-", ".so");
      try {
        Files.move(unpack(draft), library, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    }
    return library;
  }

  private static PosixFileAttributes ownAttributes(Path folder) throws IOException {
    PosixFileAttributes attributes =
        Files.readAttributes(folder, PosixFileAttributes.class, NOFOLLOW_LINKS);
    if (!attributes.owner().getName().equals(System.getProperty("user.name"))) {
      throw new IOException(folder + " belongs to another user");
    }
    return attributes;
  }

  /** A library that a full disk or a power cut has damaged would crash the JVM. */
  private static boolean isIntact(Path library) throws IOException {
    if (!Files.isRegularFile(library)) {
      return false;
    }
    try (InputStream in = new FileInputStream(library.toFile())) {
      CRC32 checksum = new CRC32();
      checksum.update(in.readAllBytes());
      return checksum.getValue() == NativeBuild.CHECKSUM;
    }
  }

  private static Path unpack(Path file) throws IOException {
    try (InputStream in = Kernel.class.getResourceAsStream("kernel.native")) {
      if (in == null) {
        throw new NoSuchFileException("kernel.native", null, "it is missing from the jar");
      }
      Files.write(file, in.readAllBytes());
    }
    if (!isIntact(file)) {
      throw new IOException("kernel.native in the jar is damaged");
    }
    return file;
  }
}
