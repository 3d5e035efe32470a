package dev.nonet.circuits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs the C compiler, if there is one. GCC and Clang both take these options. */
final class NativeCompiler {
  private NativeCompiler() {}

  /**
   * Makes a shared library.
   *
   * @param compiler a command, with any options of its own
   * @throws IOException with the compiler's own words, if it is missing or fails
   */
  static void compile(String compiler, Path source, Path includes, Path library)
      throws IOException, InterruptedException {
    if (System.getProperty("os.name").startsWith("Windows")) {
      throw new IOException("it is not made for Windows");
    }
    List<String> command = new ArrayList<>(List.of(compiler.split(" +")));
    command.addAll(List.of("-O2", "-shared", "-fPIC", "-fvisibility=hidden", "-I" + includes));
    // The JDK keeps jni.h in this folder, and jni_md.h in one below it for each platform.
    try (Stream<Path> headers = Files.walk(Path.of(System.getProperty("java.home"), "include"))) {
      headers.filter(Files::isDirectory).forEach(folder -> command.add("-I" + folder));
    }
    command.addAll(List.of("-o", library.toString(), source.toString()));
    Files.createDirectories(library.getParent());
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(compiler + " failed. " + output.strip());
    }
  }
}
