/** What the commands answer, for the command line and the server. It has no API. */
module dev.nonet.answer {
  requires transitive dev.nonet;
  requires transitive dev.nonet.print;
  requires dev.nonet.data;
  requires static org.jspecify;

  exports dev.nonet.answer to
      dev.nonet.cli,
      dev.nonet.web;
  exports dev.nonet.answer.operation to
      dev.nonet.cli,
      dev.nonet.web;
  exports dev.nonet.answer.option to
      dev.nonet.cli,
      dev.nonet.web;
  exports dev.nonet.answer.request to
      dev.nonet.cli,
      dev.nonet.web;
  exports dev.nonet.answer.print to
      dev.nonet.cli,
      dev.nonet.web;
}
