package dev.nonet.format.apps;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextAhead;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code game} elements of a document of OpenSudoku or KSudoku, whichever its root names.
 * XML cannot be read on after a fault in its syntax.
 */
final class XmlGames implements RecordSource {
  /** An element with all that is in it. What a codec does not take from it is left over. */
  record Element(
      String name, Map<String, String> attributes, StringBuilder content, List<Element> children) {
    String takeText() {
      String text = content.toString().strip();
      content.setLength(0);
      return text;
    }

    String take(String key) {
      return Objects.requireNonNullElse(attributes.remove(key), "");
    }

    /** Notes all that has not been taken from it and its children. */
    void leaveTo(EntryBuilder record) {
      attributes.forEach(record::note);
      if (!content.toString().isBlank()) {
        record.carry(Field.ofText(name, takeText()));
      }
      children.forEach(child -> child.leaveTo(record));
    }

    /** Returns the first child of this name, which is empty if there is none. */
    Element child(String wanted) {
      return children.stream()
          .filter(child -> child.name.equals(wanted))
          .findFirst()
          .orElse(new Element(wanted, new LinkedHashMap<>(), new StringBuilder(), List.of()));
    }
  }

  /** The parser keeps every name that it has seen. */
  private static final int MAX_NAMES = 1000;

  private static final int LONGEST_NOTE = 4096;

  private final TextInput input;
  private final ReadOptions options;
  private final TextAhead text;
  private final long linesBefore;
  private final Set<String> names = new HashSet<>();
  private final Deque<Element> open = new ArrayDeque<>();

  /** What the document says outside its games, which belongs to each later one. */
  private final Map<String, String> about = new LinkedHashMap<>();

  private final Set<String> late = new LinkedHashSet<>();
  private Format format = Format.OPENSUDOKU;
  private @Nullable XMLStreamReader parser;
  private @Nullable EntryBuilder game;
  private boolean ended;

  XmlGames(ReadContext context) throws IOException {
    input = context.input();
    options = context.options();
    input.skip(input.after(0, TextInput.MAX_RECORD, unit -> unit <= ' '));
    text = new TextAhead(input, ">");
    linesBefore = input.lineNumber() - 1;
  }

  /** Returns whether a document starts on the line that may have this root. */
  static boolean starts(InputLine line, String root) {
    return line.text().contains("<")
        && line.text().matches("(?is)\\s*<(\\?xml|(!DOCTYPE )?" + root + ").*");
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    if (ended) {
      input.takeRest();
      return null;
    }
    long line = input.lineNumber();
    String problem = "the XML is not well formed";
    try {
      return nextGame();
    } catch (XMLStreamException broken) {
      if (broken.getNestedException() instanceof IOException failure) {
        throw failure;
      }
      // The parser's own words depend on the locale.
      if (broken.getLocation() != null) {
        line = Math.max(line, linesBefore + broken.getLocation().getLineNumber());
        problem += " at column " + broken.getLocation().getColumnNumber();
      }
    } catch (MissingResourceException wordless) {
      // Some versions of the parser lack the message for a bad character in a document type.
    } catch (PuzzleFormatException refused) {
      problem = refused.getMessage();
    }
    ended = true;
    return new EntryBuilder(line, format).fail(problem);
  }

  private XMLStreamReader parser() throws XMLStreamException {
    if (parser == null) {
      XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
      factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
      factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
      factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
      // No entity can be declared, so these would only count the escapes of a long document.
      factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
      factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
      parser = factory.createXMLStreamReader(new GuardedText());
    }
    return parser;
  }

  private @Nullable EntryBuilder nextGame() throws XMLStreamException, IOException {
    for (XMLStreamReader xml = parser(); xml.hasNext(); ) {
      int event = xml.next();
      if (game == null) {
        text.take();
      }
      if (event == XMLStreamConstants.START_ELEMENT) {
        enter(xml);
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        EntryBuilder record = leave(open.pop());
        if (record != null) {
          return record;
        }
      } else if (event == XMLStreamConstants.CHARACTERS && !open.isEmpty()) {
        StringBuilder content = open.getFirst().content();
        boolean wanted =
            game != null
                || (content.length() < LONGEST_NOTE && !(content.isEmpty() && xml.isWhiteSpace()));
        content.append(wanted ? xml.getText() : "");
      } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
        remember(xml.getPITarget());
      }
    }
    return null;
  }

  private void enter(XMLStreamReader xml) {
    Element element =
        new Element(
            remember(xml.getLocalName()),
            new LinkedHashMap<>(),
            new StringBuilder(),
            new ArrayList<>());
    for (int index = 0; index < xml.getAttributeCount(); index++) {
      remember(xml.getAttributeName(index).toString());
      element.attributes().put(xml.getAttributeLocalName(index), xml.getAttributeValue(index));
    }
    if (open.isEmpty()) {
      format = formatOf(element.name());
    } else if (open.size() == TextInput.MAX_DEPTH) {
      throw new PuzzleFormatException(
          "the XML is nested more than " + TextInput.MAX_DEPTH + " deep");
    }
    if (game != null) {
      open.getFirst().children().add(element);
    } else if (isGame(element)) {
      game = new EntryBuilder(linesBefore + xml.getLocation().getLineNumber(), format);
    } else if (element.name().equals("folder")) {
      about.put("folder", element.take("name"));
    } else if (!open.isEmpty()) {
      element.content().append(String.join(" ", element.attributes().values()));
      element.attributes().clear();
    }
    open.push(element);
  }

  private static Format formatOf(String root) {
    return switch (root.toLowerCase(Locale.ROOT)) {
      case "opensudoku" -> Format.OPENSUDOKU;
      case "ksudoku" -> Format.KSUDOKU;
      default ->
          throw new PuzzleFormatException(
              "the XML is no OpenSudoku or KSudoku document: its root is "
                  + Characters.excerpt(root));
    };
  }

  private static boolean isGame(Element element) {
    return element.name().equalsIgnoreCase("game");
  }

  private String remember(String name) {
    if (names.add(name) && names.size() > MAX_NAMES) {
      throw new PuzzleFormatException("the XML uses more than " + MAX_NAMES + " different names");
    }
    return name;
  }

  /** Returns the record that this element completes, or null. */
  private @Nullable EntryBuilder leave(Element element) {
    EntryBuilder record = game;
    if (record == null && !element.content().toString().isBlank()) {
      about.put(element.name(), element.takeText());
      late.add(element.name());
    }
    if (record == null || !isGame(element) || open.stream().anyMatch(XmlGames::isGame)) {
      return null;
    }
    game = null;
    late.clear();
    about.forEach((name, value) -> record.carry(Field.ofText(name, value)));
    String data = "";
    for (Map.Entry<String, String> attribute : element.attributes().entrySet()) {
      if (format == Format.OPENSUDOKU && attribute.getKey().equalsIgnoreCase("data")) {
        data = attribute.getValue().strip();
      } else {
        record.carry(Field.ofText(attribute.getKey(), attribute.getValue()));
      }
    }
    element.attributes().clear();
    try {
      if (format == Format.KSUDOKU) {
        KsudokuCodec.read(record, element, options);
      } else {
        OpenSudokuCodec.read(record, data, options);
      }
      element.leaveTo(record);
      open.forEach(around -> around.attributes().forEach(record::note));
      return record;
    } catch (IllegalArgumentException problem) {
      return record.fail(String.valueOf(problem.getMessage()));
    }
  }

  @Override
  public List<String> warnings() {
    return late.stream()
        .limit(3)
        .map(Characters::excerpt)
        .map("the text in <%s> belongs to no game, and is left out"::formatted)
        .toList();
  }

  /**
   * Names the limit on a part and any entities, and spares the parser an end in the prolog, where
   * it would print a stack trace.
   */
  private final class GuardedText extends Reader {
    @Override
    public int read(char[] target, int offset, int length) throws IOException {
      int count = text.read(target, offset, length);
      if (count < 0 && text.isOverlong()) {
        throw new PuzzleFormatException(
            "a part of the XML is longer than " + TextInput.MAX_RECORD_IN_WORDS);
      }
      if (count < 0 && names.isEmpty()) {
        throw new PuzzleFormatException("the XML is not well formed: it has no root");
      }
      if (count > 0 && names.isEmpty() && new String(target, offset, count).contains("<!ENTITY")) {
        throw new PuzzleFormatException("the XML declares entities, which are not read");
      }
      return count;
    }

    @Override
    public void close() {}
  }
}
