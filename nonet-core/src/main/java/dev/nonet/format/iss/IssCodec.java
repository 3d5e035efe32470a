package dev.nonet.format.iss;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.OneLineCodec;
import java.util.List;

/** A constraint string of Interactive Sudoku Solver, bare or in a link. */
public final class IssCodec extends OneLineCodec {
  private static final List<String> WITHOUT_ARGUMENTS =
      List.of(
          ".Anti",
          ".Strict",
          ".NoBoxes",
          ".Windoku",
          ".DisjointSets",
          ".Global",
          ".Dutch",
          ".RegionSame",
          ".Chaos",
          ".Doppel",
          ".Or.End");

  public IssCodec() {
    super(Format.ISS, Trait.HOLDS_RULES, Trait.VARIED, Trait.STORES_VALUES, Trait.RESPELLS_RULES);
  }

  @Override
  public boolean recognises(String text) {
    return text.contains("Interactive-Sudoku-Solver/?") || isIssString(text);
  }

  private static boolean isIssString(String text) {
    if (!text.startsWith(".")) {
      return false;
    }
    int tilde = text.indexOf('~');
    if (tilde > 0 && text.chars().anyMatch(Character::isLetter)) {
      return true;
    }
    for (String start : WITHOUT_ARGUMENTS) {
      if (text.startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void read(EntryBuilder record, String text, ReadOptions options) {
    record.succeed(IssReader.read(record, text, options));
  }

  @Override
  public String write(Document.Item item) {
    return IssWriter.write(item.position().puzzle());
  }
}
