package dev.nonet.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Reads a PDF back. */
final class PdfText {
  private PdfText() {}

  /** Returns the characters of each page, in the order in which they were drawn. */
  static List<List<TextPosition>> pages(byte[] pdf) throws IOException {
    List<List<TextPosition>> pages = new ArrayList<>();
    try (PDDocument document = Loader.loadPDF(pdf)) {
      document.getPages().forEach(page -> pages.add(new ArrayList<>()));
      new PDFTextStripper() {

        @Override
        protected void processTextPosition(TextPosition text) {
          assertThat(text.getFont().isEmbedded()).isTrue();
          pages.get(getCurrentPageNo() - 1).add(text);
        }
      }.getText(document);
    }
    return pages;
  }

  static String text(Stream<TextPosition> characters) {
    return characters.map(TextPosition::getUnicode).collect(Collectors.joining());
  }

  /** Returns the text of each page. */
  static List<String> texts(byte[] pdf) throws IOException {
    return pages(pdf).stream().map(page -> text(page.stream())).toList();
  }
}
