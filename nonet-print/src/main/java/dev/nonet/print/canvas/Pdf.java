package dev.nonet.print.canvas;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.PageLayout;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageFitDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineNode;

/** A PDF document in the making, with embedded fonts. Its unit is the point. */
public final class Pdf implements AutoCloseable {
  private final PDDocument document = new PDDocument();
  private final Map<Typeface, PDFont> fonts = new HashMap<>();
  private final List<PDPage> pages = new ArrayList<>();
  private final CRC32 fingerprint = new CRC32();

  private final PDDocumentOutline outline = new PDDocumentOutline();
  private final List<Bookmark> bookmarks = new ArrayList<>();
  private final double leastType;
  private final boolean isGreyscale;

  private record Bookmark(PDOutlineItem item, int pageNumber) {}

  /**
   * Starts a document, whose title and author may be empty.
   *
   * @param leastType the {@link Canvas#leastType} of its pages
   */
  public Pdf(String title, String author, double leastType, boolean isGreyscale) {
    this.leastType = leastType;
    this.isGreyscale = isGreyscale;
    document.getDocumentInformation().setCreator("Nonet");
    document.getDocumentInformation().setTitle(title.isEmpty() ? null : title);
    document.getDocumentInformation().setAuthor(author.isEmpty() ? null : author);
  }

  /** Has a viewer show the pages in pairs, as they will be bound. */
  public void showFacingPages() {
    document.getDocumentCatalog().setPageLayout(PageLayout.TWO_PAGE_RIGHT);
  }

  /** Adds a blank page, and returns its number, from 1. */
  public int addPage(double width, double height) {
    PDPage page = new PDPage(new PDRectangle((float) width, (float) height));
    page.setTrimBox(page.getMediaBox());
    page.setResources(new PDResources());
    document.addPage(page);
    pages.add(page);
    return pages.size();
  }

  public int pageCount() {
    return pages.size();
  }

  /** Adds a bookmark after all others, or within the last one. Its page may be yet to come. */
  public void addBookmark(String title, int pageNumber, boolean isNested) {
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(title);
    PDOutlineNode parent = isNested ? outline.getLastChild() : outline;
    parent.addLast(item);
    bookmarks.add(new Bookmark(item, pageNumber));
  }

  /** Draws on a page that is still blank. */
  public void draw(int pageNumber, Consumer<Canvas> drawing) throws IOException {
    PDPage page = pages.get(pageNumber - 1);
    try (PDPageContentStream content = new PDPageContentStream(document, page)) {
      double height = page.getMediaBox().getHeight();
      drawing.accept(new PdfPage(this, content, height, leastType, isGreyscale));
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
    for (Bookmark bookmark : bookmarks) {
      PDPageFitDestination destination = new PDPageFitDestination();
      destination.setPage(pages.get(bookmark.pageNumber - 1));
      bookmark.item.setDestination(destination);
      document.getDocumentCatalog().setDocumentOutline(outline);
    }
    document.setDocumentId(fingerprint.getValue());
    document.save(out);
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
