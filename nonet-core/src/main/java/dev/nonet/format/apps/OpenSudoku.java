package dev.nonet.format.apps;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.grid.NestedLists;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads the games of an OpenSudoku document. XML cannot be read on after a fault in its syntax. */
public final class OpenSudoku implements RecordSource {
  private static final List<String> ABOUT =
      List.of(
          "name", "author", "description", "comment", "created", "source", "level", "sourceURL");

  /** The parser keeps every name that it has seen. */
  private static final int MAX_NAMES = 1000;

  private final TextInput input;
  private final ReadOptions options;
  private final long linesBefore;
  private final Map<String, String> about = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>();
  private final Feed feed = new Feed();
  private @Nullable XMLStreamReader parser;
  private String element = "";
  private int depth;
  private boolean ended;

  public OpenSudoku(TextInput input, ReadOptions options) throws IOException {
    this.input = input;
    this.options = options;
    while (input.at(0) >= 0 && input.at(0) <= ' ') {
      input.skip(1);
    }
    this.linesBefore = input.linesTaken();
  }

  public static boolean starts(String text) {
    for (String opening : List.of("<?xml", "<opensudoku", "<!DOCTYPE opensudoku")) {
      if (text.regionMatches(true, 0, opening, 0, opening.length())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    if (ended) {
      input.abandon();
      return null;
    }
    long line = input.linesTaken() + 1;
    String problem;
    try {
      return nextGame();
    } catch (XMLStreamException broken) {
      if (broken.getNestedException() instanceof IOException failure) {
        throw failure;
      }
      line =
          broken.getLocation() == null
              ? line
              : linesBefore + Math.max(1, broken.getLocation().getLineNumber());
      // The parser's own words depend on the locale.
      problem =
          "the XML is not well formed"
              + (broken.getLocation() == null
                  ? ""
                  : " at column " + broken.getLocation().getColumnNumber());
    } catch (PuzzleFormatException refused) {
      problem = refused.getMessage();
    }
    ended = true;
    return new EntryBuilder(line, Format.OPENSUDOKU).fail(problem);
  }

  private @Nullable EntryBuilder nextGame() throws XMLStreamException {
    if (parser == null) {
      XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
      factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
      factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
      factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
      parser = factory.createXMLStreamReader(new InputStreamReader(feed, UTF_8));
    }
    XMLStreamReader xml = parser;
    while (xml.hasNext()) {
      int event = xml.next();
      feed.sinceEvent = 0;
      if (event == XMLStreamConstants.START_ELEMENT) {
        enter(xml);
        if (element.equalsIgnoreCase("game")) {
          return game(xml);
        }
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
        element = "";
      } else if (event == XMLStreamConstants.CHARACTERS && depth == 2 && ABOUT.contains(element)) {
        about.merge(
            element, xml.getText(), (known, more) -> known.length() > 4096 ? known : known + more);
      } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
        remember(xml.getPITarget());
      }
    }
    return null;
  }

  private void enter(XMLStreamReader xml) {
    element = xml.getLocalName();
    if (depth == 0 && !element.equalsIgnoreCase("opensudoku")) {
      throw new PuzzleFormatException(
          "the XML is no OpenSudoku document: its root is " + Characters.excerpt(element));
    }
    if (++depth > NestedLists.MAX_DEPTH) {
      throw new PuzzleFormatException(
          "the XML is nested more than " + NestedLists.MAX_DEPTH + " deep");
    }
    remember(element);
    for (int index = 0; index < xml.getAttributeCount(); index++) {
      remember(xml.getAttributeName(index).toString());
    }
    if (element.equals("folder")) {
      String name = xml.getAttributeValue(null, "name");
      about.put("folder", name == null ? "" : name);
    }
  }

  private void remember(String name) {
    if (names.add(name) && names.size() > MAX_NAMES) {
      throw new PuzzleFormatException("the XML uses more than " + MAX_NAMES + " different names");
    }
  }

  private EntryBuilder game(XMLStreamReader xml) {
    EntryBuilder record =
        new EntryBuilder(linesBefore + xml.getLocation().getLineNumber(), Format.OPENSUDOKU);
    about.forEach((name, text) -> record.fields().add(Field.ofText(name, text.strip())));
    String data = "";
    for (int index = 0; index < xml.getAttributeCount(); index++) {
      String name = xml.getAttributeLocalName(index);
      if (name.equalsIgnoreCase("data")) {
        data = xml.getAttributeValue(index).strip();
      } else {
        record.fields().add(Field.ofText(name, xml.getAttributeValue(index)));
      }
    }
    try {
      return record.succeed(
          Position.of(
              CellParser.ofValues(
                  record, StatedSolutions.classic("the game", data), null, options)));
    } catch (PuzzleFormatException problem) {
      return record.fail(problem.getMessage());
    }
  }

  /** Gives the parser the input, but no document type, and only so much for one element. */
  private final class Feed extends InputStream {
    private static final String DOCTYPE = "<!DOCTYPE";

    private int sinceEvent;

    @Override
    public int read() throws IOException {
      if (++sinceEvent > TextInput.MAX_RECORD) {
        throw new PuzzleFormatException(
            "a part of the XML is longer than " + TextInput.MAX_RECORD_IN_WORDS);
      }
      if (input.at(0) == '<' && input.at(1) == '!' && input.at(2) == 'D' && depth == 0) {
        skipDocumentType();
        return ' ';
      }
      int next = input.at(0);
      input.skip(next < 0 ? 0 : 1);
      return next;
    }

    private void skipDocumentType() throws IOException {
      int end = DOCTYPE.length();
      while (input.at(end) != '>') {
        if (input.at(end) < 0 || input.at(end) == '[' || ++end > 1024) {
          throw new PuzzleFormatException(
              "the XML declares entities or a document type, which are not read");
        }
      }
      input.skip(end + 1);
    }

    /** Stops at the end of a tag, since the parser may know more by then. */
    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      int count = 0;
      int next = 0;
      while (count < length
          && next != '>'
          && (count == 0 || input.buffered() > 0)
          && (next = read()) >= 0) {
        target[offset + count++] = (byte) next;
      }
      return count == 0 && length > 0 ? -1 : count;
    }
  }
}
