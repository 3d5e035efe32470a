/** Reads, solves and writes Sudoku puzzles. Only the packages exported to all are API. */
module dev.nonet {
  requires java.xml;
  requires static org.jspecify;

  exports dev.nonet.diagnose;
  exports dev.nonet.engine to
      dev.nonet.print;
  exports dev.nonet.format;
  exports dev.nonet.format.spi to
      dev.nonet.data,
      dev.nonet.photo,
      dev.nonet.xlsx;
  exports dev.nonet.generate;
  exports dev.nonet.logic;
  exports dev.nonet.model to
      dev.nonet.print,
      dev.nonet.web;
  exports dev.nonet.puzzle;
  exports dev.nonet.puzzle.dimensions to
      dev.nonet.print,
      dev.nonet.web;
  exports dev.nonet.puzzle.rules to
      dev.nonet.print,
      dev.nonet.web;
  exports dev.nonet.puzzle.rules.custom to
      dev.nonet.print;
  exports dev.nonet.puzzle.rules.type to
      dev.nonet.print,
      dev.nonet.web;
  exports dev.nonet.rate;
  exports dev.nonet.solve;
  exports dev.nonet.transform;

  uses dev.nonet.format.spi.DataSyntax;
  uses dev.nonet.format.spi.PictureReader;
  uses dev.nonet.format.spi.WorkbookReader;
}
