package dev.nonet.engine.sliced;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
  @TempDir Path cache;

  @BeforeEach
  void needsTheLibrary() {
    assumeFalse(NativeBuild.PLATFORM.isEmpty(), "built without a C compiler");
  }

  @Test
  void unpacksOnceIntoAPrivateFolder() throws IOException {
    Path library = NativeLibrary.cached(cache);
    Object firstFile = Files.getAttribute(library, "fileKey");

    assertThat(NativeLibrary.cached(cache)).isEqualTo(library);
    assertThat(Files.getAttribute(library, "fileKey")).isEqualTo(firstFile);
    assertThat(Files.getPosixFilePermissions(library.getParent()))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    try (Stream<Path> files = Files.list(library.getParent())) {
      assertThat(files).containsExactly(library);
    }
  }

  @Test
  void replacesADamagedCopy() throws IOException {
    Path library = NativeLibrary.cached(cache);
    byte[] whole = Files.readAllBytes(library);
    Files.write(library, Arrays.copyOf(whole, whole.length / 2));

    assertThat(NativeLibrary.cached(cache)).hasBinaryContent(whole);
  }

  @Test
  void refusesAFolderThatOthersCanWrite() throws IOException {
    Path folder = NativeLibrary.cached(cache).getParent();
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));

    assertThatIOException()
        .isThrownBy(() -> NativeLibrary.cached(cache))
        .withMessageEndingWith("is open to others");
  }

  @Test
  void refusesACacheThatDependsOnTheWorkingDirectory() {
    assertThatIOException()
        .isThrownBy(() -> NativeLibrary.cached(Path.of("cache")))
        .withMessageEndingWith("is not an absolute path");
  }
}
