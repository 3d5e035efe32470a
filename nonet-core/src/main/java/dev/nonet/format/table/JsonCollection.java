package dev.nonet.format.table;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.spi.JsonNode;
import dev.nonet.format.text.Characters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A JSON array or object whose puzzles are being read one by one. Its other members belong to each
 * of them. Where these have an item for each puzzle, as pandas writes columns, each puzzle gets its
 * own.
 */
final class JsonCollection {
  private final boolean isArray;
  private final List<JsonNode> shared;

  /** For each column, its items by key. */
  private final Map<String, Map<String, JsonNode>> columns = new LinkedHashMap<>();

  /** The columns that stand beside the member with the puzzles, and so go to its collection. */
  private final List<JsonNode> columnsOfMember = new ArrayList<>();

  /** The places of the members that have been seen beforehand and hold no puzzle. */
  private final BitSet accounted = new BitSet();

  /** The keys on the way here that no field carries, such as {@code killers}. */
  private String path = "";

  private List<String> header = List.of();
  private List<String> headerOfMember = List.of();
  private boolean keyed;
  private boolean skipped;
  private long count;

  private JsonCollection(boolean isArray, List<JsonNode> shared) {
    this.isArray = isArray;
    this.shared = new ArrayList<>(shared);
  }

  /** Returns what stands outside all brackets, or in an array that does. */
  static JsonCollection outermost() {
    return new JsonCollection(true, List.of());
  }

  /** Returns a container of this one that holds no puzzle, but is too long to pass over at once. */
  static JsonCollection skipping(JsonNode value) {
    JsonCollection inner = new JsonCollection(value.isArray(), List.of());
    inner.skipped = true;
    return inner;
  }

  /**
   * Returns the collection for a value of this one.
   *
   * @param whole false if only its start could be read, so that its last member is cut short
   */
  JsonCollection enter(JsonNode value, boolean whole, JsonPuzzles puzzles) {
    JsonCollection inner = new JsonCollection(value.isArray(), fieldsFor(value.key()));
    inner.header = headerOfMember;
    inner.path = pathTo(value.key());
    for (JsonNode column : columnsOfMember) {
      Map<String, JsonNode> items = new HashMap<>();
      column.children().forEach(item -> items.put(item.key(), item.withKey(column.key())));
      inner.columns.put(column.key(), items);
    }
    if (value.isObject()) {
      inner.sortMembers(value.children(), whole, puzzles);
    }
    return inner;
  }

  private void sortMembers(List<JsonNode> members, boolean whole, JsonPuzzles puzzles) {
    List<JsonNode> holders = members.stream().filter(puzzles::holdsPuzzles).toList();
    JsonNode main =
        holders.stream()
            .filter(member -> FieldRoles.namesPuzzle(member.key()))
            .findFirst()
            .orElse(holders.get(0));
    boolean tabular =
        puzzles.isCollection(main) && (FieldRoles.namesPuzzle(main.key()) || holders.size() == 1);
    for (int place = 0; place < members.size() - (whole ? 0 : 1); place++) {
      JsonNode member = members.get(place);
      if (member.key().equals("columns") && main.key().equals("data")) {
        headerOfMember = member.children().stream().map(JsonNode::text).toList();
      } else if (tabular && !member.key().equals(main.key()) && isColumn(member, main, puzzles)) {
        columnsOfMember.add(member);
      } else if (puzzles.holdsPuzzles(member) || isDamagedPuzzle(member)) {
        continue;
      } else {
        shared.add(member);
      }
      accounted.set(place);
    }
    keyed = members.size() - accounted.cardinality() > 1 || Characters.isNumber(main.key());
  }

  /** Among puzzles, a string of digits and dots is one more, whatever its length. */
  static boolean isDamagedPuzzle(JsonNode member) {
    return !FieldRoles.namesPart(member.key())
        && member.text().length() >= PuzzleWords.SHORTEST
        && Characters.isNumber(member.text().replace('.', '0'))
        && member.kind() == JsonNode.Kind.STRING;
  }

  private static boolean isColumn(JsonNode member, JsonNode main, JsonPuzzles puzzles) {
    boolean alike =
        member.kind() == main.kind()
            && keys(member).equals(keys(main))
            && !member.get("0").isObject();
    if (alike && member.isArray() && RuleText.isHeading(member.key()) && keys(main).size() > 1) {
      if (main.get("0").isObject()) {
        return false;
      }
      String doubt = "may list the rules of all puzzles, or one for each; give each record its own";
      throw new PuzzleFormatException("'" + Characters.excerpt(member.key()) + "' " + doubt);
    }
    return alike && (!main.get("0").isObject() || !puzzles.holdsPuzzles(member));
  }

  private static List<String> keys(JsonNode container) {
    return container.children().stream().map(JsonNode::key).toList();
  }

  boolean isArray() {
    return isArray;
  }

  boolean isSkipped() {
    return skipped;
  }

  /** Counts the next value, and returns its index. */
  long advance() {
    return count++;
  }

  /** Returns whether the member at this index has already been given to the puzzles. */
  boolean isAccounted(long index) {
    return index < accounted.length() && accounted.get((int) index);
  }

  /** Returns whether a value is a row of a table whose header stands beside this collection. */
  boolean isRow(JsonNode value) {
    return value.isArray() && !header.isEmpty() && value.children().size() == header.size();
  }

  /** Returns the members of the record that a value of this collection makes. */
  List<JsonNode> members(JsonNode value) {
    List<JsonNode> members = new ArrayList<>();
    if (isRow(value)) {
      for (int column = 0; column < header.size(); column++) {
        members.add(value.children().get(column).withKey(header.get(column)));
      }
    } else {
      members.addAll(value.isObject() ? value.children() : List.of(value.withKey("puzzle")));
    }
    members.addAll(fieldsFor(value.key()));
    return members;
  }

  /** Notes the keys under which a record stands, since one may name a rule. */
  void noteKeys(EntryBuilder record, String key) {
    record.noteProse(record.line(), pathTo(key));
  }

  private String pathTo(String key) {
    return isArray || keyed ? path : path + " " + key;
  }

  /** Returns what this collection has to say of the puzzles under a key. */
  List<JsonNode> fieldsFor(String key) {
    List<JsonNode> fields = new ArrayList<>();
    if (keyed) {
      fields.add(new JsonNode("key", JsonNode.Kind.STRING, key, List.of()));
    }
    for (Map<String, JsonNode> column : columns.values()) {
      if (column.containsKey(key)) {
        fields.add(column.get(key));
      }
    }
    fields.addAll(shared);
    return fields;
  }
}
