package dev.nonet.format.table;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.Codec;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.format.rules.RulesFormatWriter;
import dev.nonet.format.spi.Columns;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A document of CSV or JSON records, which have a key for all that a line cannot say. */
final class TableDocument implements Document {
  private static final List<String> OWN_KEYS =
      Tokens.split("puzzle solution box diagonals symbols candidates entries marks rules", ' ');
  private static final int MAX_WARNINGS = 20;

  private final Format format;
  private final Registry registry;
  private final DataSyntax syntax;
  private final RoundTrip roundTrip;
  private final Set<String> warnings = new LinkedHashSet<>();
  private @Nullable Columns columns;
  private boolean begun;

  TableDocument(Codec codec, Registry registry) {
    this.format = codec.format();
    this.registry = registry;
    this.syntax = DataSyntax.load(format);
    this.roundTrip = new RoundTrip(codec, registry, ReadOptions.DEFAULT);
  }

  @Override
  public String add(Item item) {
    List<Field> own = fieldsOf(item.position());
    if (!RoundTrip.isPlain(item.position())) {
      roundTrip.require(item.position(), syntax.jsonObject(own));
    }
    if (item.solution() != null || format == Format.CSV) {
      own.add(1, Field.ofText("solution", item.solution() == null ? "" : item.solution()));
    }
    return record(own, Columns.carried(item.fields(), OWN_KEYS), item.source());
  }

  @Override
  public String addProblem(
      String cause, @Nullable String solution, List<Field> fields, Format source) {
    List<Field> own = new ArrayList<>(List.of(Field.ofText("puzzle", FieldRoles.INVALID + cause)));
    if (solution != null) {
      own.add(Field.ofText("solution", solution));
    }
    if (format == Format.CSV) {
      return record(own, Columns.carried(fields, OWN_KEYS), source);
    }
    own.addAll(List.of(Field.ofText("status", "invalid"), Field.ofText("error", cause)));
    return record(own, Columns.carried(fields, own.stream().map(Field::name).toList()), source);
  }

  private String record(List<Field> own, List<Field> carried, Format source) {
    if (format == Format.CSV) {
      return row(own, carried, source);
    }
    String object = syntax.jsonObject(both(own, carried));
    String before = begun ? ",\n  " : "[\n  ";
    begun = true;
    return format == Format.JSONL ? object + "\n" : before + object;
  }

  private static List<Field> both(List<Field> own, List<Field> carried) {
    return Stream.concat(own.stream(), carried.stream()).toList();
  }

  private String row(List<Field> own, List<Field> carried, Format source) {
    Columns fixed = columns == null ? columnsFor(own, carried, source) : columns;
    for (Field field : own) {
      if (!fixed.has(field.name())) {
        throw new PuzzleFormatException(
            "this puzzle needs a column '%s', and the first did not; jsonl can hold both"
                .formatted(field.name()));
      }
    }
    for (String name : fixed.leftOut(carried)) {
      if (warnings.size() < MAX_WARNINGS) {
        warnings.add(
            "'%s' is left out, since the first record has no such column; jsonl keeps it"
                .formatted(name));
      }
    }
    String header = columns == null ? fixed.header() : "";
    columns = fixed;
    return header + fixed.row(both(own, carried));
  }

  /** Where one record has a rule or progress, the next is likely to have another. */
  private Columns columnsFor(List<Field> own, List<Field> carried, Format source) {
    boolean rich = own.size() > 2 || registry.codec(source).has(Codec.Trait.VARIED);
    List<String> names = new ArrayList<>(rich ? OWN_KEYS : OWN_KEYS.subList(0, 2));
    carried.forEach(field -> names.add(field.name()));
    return new Columns(names, source, syntax);
  }

  private List<Field> fieldsOf(Position position) {
    Puzzle puzzle = position.puzzle();
    Layout layout = puzzle.layout();
    Alphabet alphabet = puzzle.alphabet();
    String line = GridText.line(puzzle.givens(), alphabet, ".");
    List<Field> fields = new ArrayList<>(List.of(Field.ofText("puzzle", line)));
    boolean isRegular = layout.isRegular();
    if (isRegular
        && layout.boxHeight() != Layout.of(layout.size()).boxHeight()
        && layout.houses(House.Kind.REGION).isEmpty()) {
      fields.add(Field.ofText("box", layout.boxHeight() + "x" + layout.boxWidth()));
    }
    if (isRegular && layout.houses(House.Kind.DIAGONAL).size() == 2) {
      fields.add(Field.ofJson("diagonals", "true"));
    }
    Columns.ofSymbols(puzzle).ifPresent(fields::add);
    puzzle
        .candidates()
        .ifPresent(
            candidates ->
                fields.add(Field.ofText("candidates", GridText.groups(candidates, alphabet))));
    fields.addAll(Columns.ofPlay(position));
    List<String> rules = RulesFormatWriter.lines(puzzle);
    rules.removeIf(
        rule ->
            isRegular
                && (rule.equals("diagonals")
                    || rule.equals("no-boxes")
                    || rule.startsWith("boxes ")));
    if (!rules.isEmpty()) {
      fields.add(Field.ofText("rules", String.join("; ", rules)));
    }
    return fields;
  }

  @Override
  public String end() {
    return format != Format.JSON ? "" : begun ? "\n]\n" : "[]\n";
  }

  @Override
  public List<String> warnings() {
    return List.copyOf(warnings);
  }
}
