package dev.nonet.cli.pipeline;

import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.InputSource;
import dev.nonet.format.Entry;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.ReadOptions;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the sources in turn, and hands their records out in numbered chunks. Thread-safe. */
final class ChunkReader {
  private final Iterator<InputSource> sources;
  private final ReadOptions options;
  private final ChunkSizer sizer;
  private final Job job;
  private @Nullable Reading reading;

  private long chunksRead;
  private long records;
  private long linesOfEarlierSources;

  private record Reading(InputSource source, WatchedInput input, PuzzleReader reader) {}

  /** Answers a chunk, and hands in its page. */
  interface Answerer {
    void answer(Chunk chunk);
  }

  ChunkReader(List<InputSource> sources, ReadOptions options, ChunkSizer sizer, Job job) {
    this.sources = sources.iterator();
    this.options = options;
    this.sizer = sizer;
    this.job = job;
  }

  /**
   * Fills a chunk, and returns false if nothing was left.
   *
   * @param answerer is called on what has come so far if the input stalls, because whoever writes
   *     it may be waiting for those answers.
   */
  synchronized boolean fill(Chunk chunk, Answerer answerer) {
    if (reading == null && !sources.hasNext()) {
      return false;
    }
    chunk.reset(sizer.records(records));
    InputSource source = reading == null ? sources.next() : reading.source();
    chunk.setSource(source.name());
    try {
      if (reading == null) {
        WatchedInput input = new WatchedInput(source.open(), source.mayStall());
        reading = new Reading(source, input, PuzzleReader.open(input, options));
      }
      reading.input().whenStalled(new EarlyAnswer(chunk, answerer));
      read(reading, chunk);
    } catch (IOException failure) {
      chunk.errors.add(source.name() + ": " + Failures.describe(failure));
      reading = null;
    }
    number(chunk);
    return true;
  }

  private void read(Reading from, Chunk chunk) throws IOException {
    PuzzleReader reader = from.reader();
    long start = from.input().bytesRead();
    do {
      if (chunk.addLines(reader)) {
        continue;
      }
      Optional<Entry> entry = reader.next();
      if (entry.isEmpty()) {
        for (String warning : reader.warnings()) {
          chunk.warnings.add(from.source().name() + ": " + warning);
        }
        linesOfEarlierSources += reader.line();
        reading = null;
        reader.close();
        return;
      }
      chunk.add(entry.get(), job.takesBatches());
    } while (!sizer.isEnough(chunk, from.input().bytesRead() - start));
  }

  private void number(Chunk chunk) {
    chunk.number = chunksRead++;
    chunk.recordsBefore = records;
    if (records == 0 && chunk.size() > 0) {
      job.start(chunk.item(0, null));
    }
    records += chunk.size();
    chunk.isLast = reading == null && !sources.hasNext();
    chunk.linesThrough = linesOfEarlierSources + (reading == null ? 0 : chunk.lastLine());
  }

  /** Answers what a chunk holds so far, and empties it. */
  private final class EarlyAnswer implements Runnable {
    private final Chunk chunk;
    private final Answerer answerer;

    EarlyAnswer(Chunk chunk, Answerer answerer) {
      this.chunk = chunk;
      this.answerer = answerer;
    }

    @Override
    public void run() {
      if (chunk.size() > 0) {
        number(chunk);
        answerer.answer(chunk);
        chunk.clear();
      }
    }
  }
}
