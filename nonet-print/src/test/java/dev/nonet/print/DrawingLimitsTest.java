package dev.nonet.print;

import static dev.nonet.print.SamplePictures.CLASSIC;
import static dev.nonet.print.SamplePictures.picture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Limits;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DrawingLimitsTest {
  private static final Picture PICTURE = picture(CLASSIC).withCandidates();

  /** Returns limits that are reached when they are looked at for the n-th time, and only then. */
  private static Limits reachedAtPoll(int poll) {
    AtomicInteger polls = new AtomicInteger();
    return Limits.NONE.withCancellation(() -> polls.incrementAndGet() == poll);
  }

  @Test
  void aPictureCanBeGivenUpFromItsFirstMarkToItsLastBytes() {
    AtomicInteger polls = new AtomicInteger();
    assertThat(PICTURE.png(Limits.NONE.withCancellation(() -> polls.incrementAndGet() < 0)))
        .hasValue(PICTURE.png());
    assertThat(polls).hasValueGreaterThan(81);
    for (int poll : List.of(1, polls.get() / 2, polls.get())) {
      assertThat(PICTURE.png(reachedAtPoll(poll))).isEmpty();
    }
    assertThat(PICTURE.svg(reachedAtPoll(50))).isEmpty();
    assertThat(PICTURE.svg(Limits.NONE)).hasValue(PICTURE.svg());
  }

  @Test
  void aBookLeavesOutOnlyThePictureThatOutlastsItsLimits() throws IOException {
    Picture other = picture(CLASSIC).withTitle("Other");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(Book.create().write(List.of(PICTURE, other), out, reachedAtPoll(5)))
        .containsExactly(PICTURE);
    assertThat(out.toByteArray()).isEqualTo(SamplePictures.pdf(Book.create(), List.of(other)));
  }

  @Test
  void aCancelledBookWritesNothing() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Picture> both = List.of(PICTURE, picture(CLASSIC));
    assertThat(Book.create().write(both, out, Limits.NONE.withCancellation(() -> true)))
        .isEqualTo(both);
    assertThat(out.size()).isZero();
  }

  /** A name without a colon is no display's, so nothing is ever contacted. */
  @Test
  void drawingNeedsNoDisplay() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String modules = System.getProperty("jdk.module.path", "");
    String path = modules + File.pathSeparator + System.getProperty("java.class.path");
    ProcessBuilder builder = new ProcessBuilder(java, "-cp", path, Drawer.class.getName());
    builder.environment().put("DISPLAY", "dead");
    Process process = builder.redirectErrorStream(true).start();
    assertThat(process.inputReader().lines()).last().isEqualTo("drawn, and headless is null");
    assertThat(process.waitFor()).isZero();
  }

  static final class Drawer {
    private Drawer() {}

    public static void main(String[] args) throws IOException {
      Picture picture = SamplePictures.withRules("thermo r1c1-r1c3", "cage 3 r2c1 r2c2");
      SamplePictures.pdf(Book.create(), List.of(picture));
      if (picture.png().length > 0) {
        System.out.println("drawn, and headless is " + System.getProperty("java.awt.headless"));
      }
    }
  }
}
