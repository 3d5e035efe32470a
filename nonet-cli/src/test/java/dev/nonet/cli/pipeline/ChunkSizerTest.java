package dev.nonet.cli.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChunkSizerTest {
  private static final Job IN_BATCHES =
      new Job() {
        @Override
        public Worker newWorker() {
          return (item, page) -> {};
        }

        @Override
        public boolean takesBatches() {
          return true;
        }
      };

  @Test
  void threadsShareTheEndOfAFile() {
    ChunkSizer sizer = new ChunkSizer(2, IN_BATCHES, 100_000);

    assertThat(sizer.records(0)).isEqualTo(16_384);
    assertThat(sizer.records(80_000)).isEqualTo(8192);
    assertThat(sizer.records(99_999)).isEqualTo(4096);
  }

  @Test
  void chunksStayLargeForOneThreadAndForAnInputOfUnknownLength() {
    assertThat(new ChunkSizer(1, IN_BATCHES, 100_000).records(99_999)).isEqualTo(16_384);
    assertThat(new ChunkSizer(2, IN_BATCHES, 0).records(99_999)).isEqualTo(16_384);
  }
}
