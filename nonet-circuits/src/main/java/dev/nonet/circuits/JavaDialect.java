package dev.nonet.circuits;

/** How one of the kernels in Java spells its words. {@code m} is the memory, an array of longs. */
enum JavaDialect {
  LONG("LongKernel", "long", "", "  private static final int WIDTH = 1;\n") {
    @Override
    String pattern(Word.Gate gate) {
      return switch (gate) {
        case CONSTANT -> "%3$s";
        case READ -> "m[%3$s]";
        case AND -> "%1$s & %2$s";
        case OR -> "%1$s | %2$s";
        case XOR -> "%1$s ^ %2$s";
        case SHIFT_LEFT -> "%1$s << %3$s";
        case SHIFT_RIGHT -> "%1$s >>> %3$s";
      };
    }

    @Override
    String write(String word, String index) {
      return "m[" + index + "] = " + word;
    }

    @Override
    String constant(String name, long bits) {
      return "long " + name + " = " + bits + "L";
    }
  },

  VECTOR(
      "VectorKernel",
      "LongVector",
      """
      import static jdk.incubator.vector.VectorOperators.*;

      import java.lang.invoke.MethodHandles;
      import jdk.incubator.vector.*;
      """,
      """
        private static final VectorSpecies<Long> SPECIES = species();
        private static final int WIDTH = SPECIES.length();

        // The casts to this tell the compiler each vector's class. JDK 17 otherwise relies on a
        // profile, and where threads have raced to write that, it leaves a step ten times slower.
        private static final Class<? extends LongVector> TYPE = LongVector.zero(SPECIES).getClass();

        // A copy of this class that is defined with class data takes its width in bits from there.
        private static VectorSpecies<Long> species() {
          try {
            Integer bits = MethodHandles.classData(MethodHandles.lookup(), "_", Integer.class);
            return bits == null
                ? LongVector.SPECIES_PREFERRED
                : VectorSpecies.of(long.class, VectorShape.forBitSize(bits));
          } catch (IllegalAccessException e) {
            throw new AssertionError("a class can read its own data", e);
          }
        }
      """) {
    @Override
    String pattern(Word.Gate gate) {
      return switch (gate) {
        case CONSTANT -> "TYPE.cast(LongVector.fromArray(SPECIES, %3$s, 0))";
        case READ -> "TYPE.cast(LongVector.fromArray(SPECIES, m, %3$s))";
        case AND -> "%1$s.lanewise(AND, %2$s)";
        case OR -> "%1$s.lanewise(OR, %2$s)";
        case XOR -> "%1$s.lanewise(XOR, %2$s)";
        case SHIFT_LEFT -> "TYPE.cast(%1$s).lanewise(LSHL, %3$s)";
        case SHIFT_RIGHT -> "TYPE.cast(%1$s).lanewise(LSHR, %3$s)";
      };
    }

    @Override
    String write(String word, String index) {
      return "TYPE.cast(" + word + ").intoArray(m, " + index + ")";
    }

    @Override
    String constant(String name, long bits) {
      // HotSpot would compute a broadcast anew for each use.
      return "long[] " + name + " = LongVector.broadcast(SPECIES, " + bits + "L).toArray()";
    }
  };

  final String className;
  final String wordType;
  final String imports;

  /** Declares {@code WIDTH}, the number of longs in a plane. */
  final String fields;

  JavaDialect(String className, String wordType, String imports, String fields) {
    this.className = className;
    this.wordType = wordType;
    this.imports = imports;
    this.fields = fields;
  }

  /** Returns an expression with places for the gate's two inputs and its operand. */
  abstract String pattern(Word.Gate gate);

  abstract String write(String word, String index);

  /** Declares a word that has the same bits in each long. */
  abstract String constant(String name, long bits);
}
