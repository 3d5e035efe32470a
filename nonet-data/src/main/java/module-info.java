/** Adds CSV and JSON to the formats of the core. It has no API of its own. */
module dev.nonet.data {
  requires com.fasterxml.jackson.core;
  requires de.siegmar.fastcsv;
  requires dev.nonet;
  requires static org.jspecify;

  exports dev.nonet.data to
      dev.nonet.answer,
      dev.nonet.cli,
      dev.nonet.web;

  provides dev.nonet.format.spi.DataSyntax with
      dev.nonet.data.LibrarySyntax;
}
