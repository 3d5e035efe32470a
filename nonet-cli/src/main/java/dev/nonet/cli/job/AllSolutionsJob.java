package dev.nonet.cli.job;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.operation.SolveOperation;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;

/** The work of {@code solve --all}: solutions are written as they are found. */
public final class AllSolutionsJob extends RecordJob {
  private final SolveOperation solve;
  private final long limit;

  public AllSolutionsJob(SolveOperation solve, long limit) {
    super(solve);
    this.solve = solve;
    this.limit = limit;
  }

  @Override
  public void take(InputRecord item, OutputPage page) {
    if (solve.problem(item) != null) {
      super.take(item, page);
      return;
    }
    page.warnOf(item);
    Result result =
        solve.list(
            item,
            limit,
            answer -> {
              write(item, answer, page);
              page.sendIfLong();
            });
    if (result.stop() == Stop.ENOUGH) {
      page.warning(item, "stopped at --limit " + limit + "; there may be more solutions");
    }
    solve.cost(result).map(item::locate).ifPresent(page::note);
  }
}
