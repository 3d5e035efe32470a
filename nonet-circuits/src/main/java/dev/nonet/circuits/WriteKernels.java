package dev.nonet.circuits;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** Writes the kernels' sources, and compiles the one in C. The build of the core runs this. */
public final class WriteKernels {
  private static final String PACKAGE = "dev/nonet/engine/sliced";

  private WriteKernels() {}

  /** Takes the folder of the core's sources in C, its build folder, and a compiler or "none". */
  public static void main(String[] args) throws IOException, InterruptedException {
    List<Routine> routines =
        List.of(
            Exchange.admit(),
            Propagation.deduce(),
            Exchange.record(),
            Exchange.export(),
            Choice.choose(),
            Branching.branch());
    Path build = Path.of(args[1]);
    Path plain = build.resolve("generated-sources/plain-kernel/" + PACKAGE);
    Path vector = build.resolve("generated-sources/vector-kernel/" + PACKAGE);
    Path includes = build.resolve("generated-sources/native-kernel");
    write(plain.resolve("Planes.java"), planesOfTheDriver());
    write(plain.resolve("LongKernel.java"), JavaSource.of(JavaDialect.LONG, routines));
    write(vector.resolve("VectorKernel.java"), JavaSource.of(JavaDialect.VECTOR, routines));
    write(includes.resolve("circuits.h"), NativeSource.of(routines));

    Path library = build.resolve("classes/" + PACKAGE + "/kernel.native");
    Files.deleteIfExists(library);
    if (!args[2].equals("none")) {
      try {
        NativeCompiler.compile(args[2], Path.of(args[0], "kernel.c"), includes, library);
      } catch (IOException failure) {
        System.out.println("Building without the native kernel: " + failure.getMessage());
      }
    }
    write(plain.resolve("NativeBuild.java"), factsOfTheLibrary(library, routines));
  }

  private static String planesOfTheDriver() {
    Map<String, Object> constants = new TreeMap<>();
    constants.put("int FRESH", PlaneLayout.FRESH);
    constants.put("int GUESS", PlaneLayout.GUESS);
    constants.put("int BACK", PlaneLayout.BACK);
    constants.put("int RECORD", PlaneLayout.RECORD);
    constants.put("int ALIVE", PlaneLayout.ALIVE);
    constants.put("int UNSOLVED", PlaneLayout.UNSOLVED);
    constants.put("int AT_REST", PlaneLayout.AT_REST);
    constants.put("int DEPTH", PlaneLayout.DEPTH.first());
    constants.put("int DEPTH_BITS", PlaneLayout.DEPTH_BITS);
    constants.put("int PORT", PlaneLayout.PORT);
    constants.put("int COUNT", PlaneLayout.COUNT);
    return classOfConstants("Planes", constants);
  }

  /** With these, a start finds and checks the library in the cache without opening the jar. */
  private static String factsOfTheLibrary(Path library, List<Routine> routines) throws IOException {
    CRC32 checksum = new CRC32();
    String platform = "";
    if (Files.exists(library)) {
      checksum.update(Files.readAllBytes(library));
      platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }
    Map<String, Object> constants = new TreeMap<>();
    constants.put("String PLATFORM", '"' + platform + '"');
    constants.put("long CHECKSUM", checksum.getValue() + "L");
    for (Routine routine : routines) {
      constants.put("int " + routine.name.toUpperCase(Locale.ROOT), routines.indexOf(routine));
    }
    return classOfConstants("NativeBuild", constants);
  }

  private static String classOfConstants(String name, Map<String, Object> constants) {
    StringBuilder source = new StringBuilder(JavaSource.HEAD + "final class " + name + " {\n");
    constants.forEach(
        (declared, value) -> source.append("  static final " + declared + " = " + value + ";\n"));
    return source.append("}\n").toString();
  }

  /** Leaves an unchanged file alone, so that the core is not compiled again for nothing. */
  private static void write(Path file, String source) throws IOException {
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, source);
    }
  }
}
