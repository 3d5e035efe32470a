package dev.nonet.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Gives a class of tests a browser, and fails each test in which the page has logged an error. */
abstract class InBrowser {
  /** Where the browser saves its downloads. */
  @TempDir static Path folder;

  static Browser page;

  @BeforeAll
  static void start() {
    page = Browser.start(folder);
  }

  @AfterEach
  void hasNoErrors() {
    assertThat(page.errors()).isEmpty();
  }

  @AfterAll
  static void stop() {
    if (page != null) {
      page.close();
      page = null;
    }
  }
}
