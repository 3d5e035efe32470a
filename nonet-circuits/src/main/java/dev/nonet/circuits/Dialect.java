package dev.nonet.circuits;

/** How one kind of kernel spells its words. {@code m} is the memory, an array of longs. */
enum Dialect {
  LONG("LongKernel", "long", "", "  private static final int WIDTH = 1;\n") {
    @Override
    String pattern(Word.Gate gate) {
      return switch (gate) {
        case CONSTANT -> "%3$s";
        case READ -> "m[%3$s]";
        case AND -> "%1$s & %2$s";
        case AND_NOT -> "%1$s & ~%2$s";
        case OR -> "%1$s | %2$s";
        case XOR -> "%1$s ^ %2$s";
        case NOT -> "~%1$s";
        case MASK -> "%1$s & %3$s";
        case SHIFT_LEFT -> "%1$s << %3$s";
        case SHIFT_RIGHT -> "%1$s >>> %3$s";
      };
    }

    @Override
    String write(String word, String index) {
      return "m[" + index + "] = " + word;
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
        case CONSTANT -> "LongVector.broadcast(SPECIES, %3$s)";
        case READ -> "LongVector.fromArray(SPECIES, m, %3$s)";
        case AND -> "%1$s.lanewise(AND, %2$s)";
        case AND_NOT -> "%1$s.lanewise(AND, %2$s.lanewise(XOR, ones))";
        case OR -> "%1$s.lanewise(OR, %2$s)";
        case XOR -> "%1$s.lanewise(XOR, %2$s)";
        case NOT -> "%1$s.lanewise(XOR, ones)";
        case MASK -> "%1$s.lanewise(AND, %3$s)";
        case SHIFT_LEFT -> "%1$s.lanewise(LSHL, %3$s)";
        case SHIFT_RIGHT -> "%1$s.lanewise(LSHR, %3$s)";
      };
    }

    @Override
    String write(String word, String index) {
      return word + ".intoArray(m, " + index + ")";
    }

    @Override
    String prologue() {
      return "    LongVector ones = LongVector.broadcast(SPECIES, -1L);\n";
    }
  };

  final String className;
  final String wordType;
  final String imports;

  /** Declares {@code WIDTH}, the number of longs in a plane. */
  final String fields;

  Dialect(String className, String wordType, String imports, String fields) {
    this.className = className;
    this.wordType = wordType;
    this.imports = imports;
    this.fields = fields;
  }

  /** Returns an expression with places for the gate's two inputs and its operand. */
  abstract String pattern(Word.Gate gate);

  abstract String write(String word, String index);

  /** Returns the statements with which every step begins. */
  String prologue() {
    return "";
  }
}
