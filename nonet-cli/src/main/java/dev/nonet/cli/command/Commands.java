package dev.nonet.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands by name. Each is loaded only when it is asked for. */
public final class Commands {
  /** In the order of the help. */
  public static final List<String> NAMES =
      List.of(
          "solve",
          "check",
          "diagnose",
          "count",
          "hint",
          "explain",
          "rate",
          "generate",
          "convert",
          "print",
          "bench",
          "serve");

  private Commands() {}

  public static @Nullable Command create(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand();
      case "check" -> new CheckCommand();
      case "diagnose" -> new DiagnoseCommand();
      case "count" -> new CountCommand();
      case "hint" -> new HintCommand();
      case "explain" -> new ExplainCommand();
      case "rate" -> new RateCommand();
      case "generate" -> new GenerateCommand();
      case "convert" -> new ConvertCommand();
      case "print" -> new PrintCommand();
      case "bench" -> new BenchCommand();
      case "serve" -> new ServeCommand();
      default -> null;
    };
  }
}
