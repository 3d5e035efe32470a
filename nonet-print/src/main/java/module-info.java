/** Draws puzzles as SVG and PNG pictures, and as PDF books. */
@SuppressWarnings("requires-automatic") // PDFBox names its modules, but has no descriptors
module dev.nonet.print {
  requires transitive dev.nonet;
  requires java.desktop;
  requires jdk.unsupported; // without it, PDFBox logs a stack trace when it starts
  requires org.apache.commons.logging; // for PDFBox, which cannot require it itself
  requires org.apache.fontbox;
  requires org.apache.pdfbox;
  requires org.apache.pdfbox.io;
  requires static org.jspecify;

  exports dev.nonet.print;
  exports dev.nonet.print.canvas to
      dev.nonet.web;
  exports dev.nonet.print.draw to
      dev.nonet.web;
}
