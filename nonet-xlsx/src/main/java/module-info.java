/** Lets the core read {@code .xlsx} workbooks. It has no API of its own. */
module dev.nonet.xlsx {
  requires de.siegmar.fastcsv;
  requires dev.nonet;
  requires org.apache.commons.compress;
  requires org.dhatim.fastexcel.reader;
  requires static org.jspecify;

  provides dev.nonet.format.spi.WorkbookReader with
      dev.nonet.xlsx.XlsxReader;
}
