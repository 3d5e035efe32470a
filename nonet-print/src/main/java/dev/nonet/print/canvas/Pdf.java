package dev.nonet.print.canvas;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A PDF document in the making, with embedded fonts. Its unit is the point. */
public final class Pdf implements AutoCloseable {
  private final PDDocument document = new PDDocument();
  private final Map<Typeface, PDFont> fonts = new HashMap<>();
  private final CRC32 fingerprint = new CRC32();

  /** Starts a document, whose title may be empty. */
  public Pdf(String title) {
    document.getDocumentInformation().setCreator("Nonet");
    if (!title.isEmpty()) {
      document.getDocumentInformation().setTitle(title);
    }
  }

  public void addPage(double width, double height, Consumer<Canvas> drawing) throws IOException {
    PDPage page = new PDPage(new PDRectangle((float) width, (float) height));
    document.addPage(page);
    try (PDPageContentStream content = new PDPageContentStream(document, page)) {
      drawing.accept(new PdfPage(this, content, height));
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
    try (InputStream content = page.getContents()) {
      fingerprint.update(content.readAllBytes());
    }
  }

  PDFont font(Typeface face) throws IOException {
    PDFont font = fonts.get(face);
    if (font == null) {
      font = PDType0Font.load(document, face.parse(), true);
      fonts.put(face, font);
    }
    return font;
  }

  /** Writes the document. Its id comes from its pages, where PDFBox would use the clock. */
  public void save(OutputStream out) throws IOException {
    document.setDocumentId(fingerprint.getValue());
    document.save(out);
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
