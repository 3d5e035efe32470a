package dev.nonet.print;

import static dev.nonet.print.SamplePictures.CLASSIC;
import static dev.nonet.print.SamplePictures.SOLUTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Symmetry;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.StateMachine;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import dev.nonet.transform.Transformation;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Every method of the API refuses a null or a senseless number at once, and not in a later call.
 */
class ApiArgumentsTest {
  private static final String CORE = "../nonet-core/src/main/java/dev/nonet/";
  private static final List<String> PACKAGES =
      List.of("puzzle", "solve", "format", "logic", "rate", "generate", "transform");

  /** Seeds, steps in any direction, and questions to which the answer is no. */
  private static final Set<String> TAKE_ANY_NUMBER =
      Set.of(
          "Generator.create",
          "Transformation.random",
          "House.contains",
          "Candidates.contains",
          "Shape.cellAt",
          "Shape.step",
          "Rule.movedBy");

  /** Searches that find nothing for null, as that of a map does. */
  private static final Set<String> TAKE_NULL = Set.of("equals", "byId", "named");

  @Test
  void aNullIsRefused() throws Exception {
    List<String> faults = new ArrayList<>();
    for (Executable method : api()) {
      for (int i = 0; i < method.getParameterCount(); i++) {
        if (!method.getParameterTypes()[i].isPrimitive()
            && !method.getAnnotatedParameterTypes()[i].isAnnotationPresent(Nullable.class)
            && !(outcome(method, i, null) instanceof RuntimeException)) {
          faults.add(method + " at " + i);
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  @Test
  void aNegativeNumberIsRefused() throws Exception {
    List<String> faults = new ArrayList<>();
    for (Executable method : api()) {
      String name = method.getDeclaringClass().getSimpleName() + "." + method.getName();
      for (int i = 0; i < method.getParameterCount() && !TAKE_ANY_NUMBER.contains(name); i++) {
        if (Set.of(int.class, long.class).contains(method.getParameterTypes()[i])) {
          Object outcome = outcome(method, i, -1);
          if (!(outcome instanceof IllegalArgumentException)
              && !(outcome instanceof IndexOutOfBoundsException)) {
            faults.add(method + " at " + i + ": " + outcome);
          }
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  private static List<Executable> api() throws ClassNotFoundException {
    List<Class<?>> types = new ArrayList<>(List.of(Picture.class, Book.class, TitleFont.class));
    for (String name : PACKAGES) {
      for (String file : Objects.requireNonNull(new File(CORE + name).list())) {
        if (file.matches("[A-Z]\\w*\\.java")) {
          types.add(Class.forName("dev.nonet." + name + "." + file.replace(".java", "")));
        }
      }
    }
    types.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
    types.removeIf(List.of(PairPredicate.class, StateMachine.class)::contains); // The caller's own.
    types.removeIf(Throwable.class::isAssignableFrom);
    List<Executable> methods = new ArrayList<>();
    for (Class<?> type : types) {
      methods.addAll(List.of(type.getConstructors()));
      methods.addAll(List.of(type.getDeclaredMethods()));
    }
    methods.removeIf(
        it -> !Modifier.isPublic(it.getModifiers()) || TAKE_NULL.contains(it.getName()));
    assertThat(methods).hasSizeGreaterThan(200);
    return methods;
  }

  /** Returns what a call with one odd argument returns or throws. */
  private static @Nullable Object outcome(Executable executable, int index, @Nullable Object odd)
      throws ReflectiveOperationException, IOException {
    List<Object> samples = samples();
    Class<?>[] types = executable.getParameterTypes();
    @Nullable Object[] arguments = new Object[types.length];
    Arrays.setAll(arguments, i -> i == index ? odd : sample(types[i], samples));
    try {
      if (executable instanceof Method method) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return method.invoke(
            isStatic ? null : sample(method.getDeclaringClass(), samples), arguments);
      }
      return ((Constructor<?>) executable).newInstance(arguments);
    } catch (InvocationTargetException thrown) {
      return thrown.getCause();
    }
  }

  private static Object sample(Class<?> type, List<Object> samples) {
    return type.isPrimitive()
        ? 1
        : samples.stream()
            .filter(type::isInstance)
            .findFirst()
            .orElseThrow(() -> new AssertionError("the test needs a sample of " + type));
  }

  /** Some of these have state, so each call gets its own. */
  private static List<Object> samples() throws IOException {
    byte[] line = SOLUTION.toString().getBytes(UTF_8);
    PuzzleBatch batch = new PuzzleBatch(4);
    batch.add(CLASSIC);
    batch.add(CLASSIC);
    ResultBatch results = new ResultBatch();
    BatchSolver.create(Limits.NONE).solve(batch, results);
    Hint hint = Explainer.create().hint(Position.of(CLASSIC));
    return List.of(
        "anti-king",
        new int[0],
        new int[0][],
        new byte[100],
        List.of(),
        Duration.ofSeconds(1),
        new StringBuilder(),
        InputStream.nullInputStream(),
        OutputStream.nullOutputStream(),
        (BooleanSupplier) () -> false,
        (Consumer<Object>) Objects::requireNonNull,
        (Candidates.Filter) (cell, value) -> true,
        CLASSIC,
        SOLUTION,
        Position.of(CLASSIC),
        CLASSIC.alphabet(),
        Layout.of(9),
        Shape.of(9, 9),
        (PairPredicate) (a, b) -> true,
        new AcceptsAll(),
        House.Kind.ROW,
        Layout.of(9).houses().get(0),
        Candidates.of(9, (cell, value) -> true),
        Rule.parse(9, "anti-king"),
        Limits.NONE,
        batch,
        results,
        BatchSolver.create(Limits.NONE),
        Solver.create(),
        Strategy.AUTO,
        Format.LINE,
        ReadOptions.DEFAULT,
        reader(line),
        reader(line).next().orElseThrow(),
        PuzzleWriter.open(new StringBuilder(), Format.LINE),
        Explainer.create(),
        hint,
        hint.steps().get(0),
        Technique.all().get(0),
        Rater.create(),
        Level.EASY,
        Symmetry.all().get(0),
        Generator.create(1).withLayout(Layout.of(4)),
        Transformation.random(CLASSIC, 1, 1),
        SamplePictures.picture(CLASSIC),
        SamplePictures.FONT,
        Book.create());
  }

  private static final class AcceptsAll implements StateMachine<Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public Optional<Integer> next(Integer state, int value) {
      return Optional.of(state);
    }

    @Override
    public boolean accepts(Integer state) {
      return true;
    }
  }

  private static PuzzleReader reader(byte[] text) {
    return PuzzleReader.open(new ByteArrayInputStream(text), ReadOptions.DEFAULT);
  }
}
