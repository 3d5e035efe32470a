package dev.nonet.circuits;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes the kernels' sources. The build of the core runs this. */
public final class WriteKernels {
  private WriteKernels() {}

  /** Takes a source root for the plain classes, and another for the one on the Vector API. */
  public static void main(String[] args) throws IOException {
    List<Routine> routines =
        List.of(
            Propagation.propagate(),
            Propagation.conclude(),
            Choice.choose(),
            Branching.branch(),
            Branching.rebuild(),
            Exchange.admit(),
            Exchange.record(),
            Exchange.export());
    write(args[0], "Planes", planesOfTheDriver());
    write(args[0], Dialect.LONG.className, KernelSource.of(Dialect.LONG, routines));
    write(args[1], Dialect.VECTOR.className, KernelSource.of(Dialect.VECTOR, routines));
  }

  private static String planesOfTheDriver() {
    Map<String, Integer> constants = new TreeMap<>();
    constants.put("FRESH", Planes.FRESH);
    constants.put("GUESS", Planes.GUESS);
    constants.put("BACK", Planes.BACK);
    constants.put("RECORD", Planes.RECORD);
    constants.put("ALIVE", Planes.ALIVE);
    constants.put("UNSOLVED", Planes.UNSOLVED);
    constants.put("AT_REST", Planes.AT_REST);
    constants.put("DEPTH", Planes.DEPTH.first());
    constants.put("DEPTH_BITS", Planes.DEPTH_BITS);
    constants.put("PORT", Planes.PORT);
    constants.put("GRID_LONGS", Planes.GRID_LONGS);
    constants.put("COUNT", Planes.COUNT);
    StringBuilder source = new StringBuilder(KernelSource.HEAD).append("final class Planes {\n");
    constants.forEach(
        (name, value) -> source.append("  static final int " + name + " = " + value + ";\n"));
    return source.append("}\n").toString();
  }

  /** Leaves an unchanged file alone, so that the core is not compiled again for nothing. */
  private static void write(String root, String className, String source) throws IOException {
    Path file = Path.of(root, "dev/nonet/engine/sliced", className + ".java");
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, source);
    }
  }
}
