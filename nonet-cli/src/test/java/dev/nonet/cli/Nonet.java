package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.io.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/** One run of the command line within the test's JVM, and some puzzles for it. */
record Nonet(int status, String out, String err) {
  static final String UNIQUE =
      ".4.....51.2...4...56...13.....6.5..87...2...54..9.8.....14...97...8...4.89.....3.";
  static final String SOLUTION =
      "947382651123564789568791324312645978789123465456978213231456897675839142894217536";
  static final String SEVERAL =
      ".4.....51.2...4...56...13.....6.5..87.......54..9.8.....14...97...8...4.89.......";
  static final String CLASHING = ".9.....9." + ".".repeat(72);

  /** Its givens do not clash, but r1c9 can hold nothing. */
  static final String UNSOLVABLE = "12345678." + "........9" + ".".repeat(63);

  static Nonet run(String... args) {
    return pipe("", args);
  }

  static Nonet pipe(String input, String... args) {
    return run(new ByteArrayInputStream(input.getBytes(UTF_8)), new ByteArrayOutputStream(), args);
  }

  static Nonet run(InputStream in, OutputStream out, String... args) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(new Streams(in, out, new PrintStream(err, true, UTF_8), false), args);
    String text = out instanceof ByteArrayOutputStream bytes ? bytes.toString(UTF_8) : "";
    return new Nonet(status, text, err.toString(UTF_8));
  }

  static String lines(String... lines) {
    return String.join("\n", lines) + "\n";
  }

  List<String> outLines() {
    return out.lines().toList();
  }
}
