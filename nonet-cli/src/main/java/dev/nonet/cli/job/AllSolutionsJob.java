package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.SolveAnswers;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import java.util.function.Consumer;

/** The work of {@code solve --all}: solutions are written as they are found. */
public final class AllSolutionsJob extends SingleRecordJob {
  private final SolveJob solve;
  private final long limit;

  public AllSolutionsJob(SolveJob solve, long limit) {
    this.solve = solve;
    this.limit = limit;
  }

  @Override
  public void take(InputRecord item, InputRecord firstOfRun, OutputPage page) {
    Consumer<Answer> answers =
        answer -> {
          solve.presenter.write(item, firstOfRun, answer, page);
          page.sendIfLong();
        };
    page.warnOf(item);
    String problem = solve.problem(item);
    if (problem != null) {
      answers.accept(Answer.invalid(problem));
      return;
    }
    Result result =
        solve
            .solver
            .withStrategy(solve.solutions.strategy())
            .forEachSolution(
                item.puzzle(),
                limit,
                grid -> answers.accept(solve.solutions.solved(item, grid, "solved")));
    if (result.stop() == Stop.ENOUGH) {
      page.warning(item.locate("stopped at --limit " + limit + "; there may be more solutions"));
    } else if (result.count() == 0 || result.stop().isCutShort()) {
      answers.accept(solve.solutions.unsolved(item, result));
    }
    if (solve.solutions.stats()) {
      page.note(item.locate(SolveAnswers.cost(result)));
    }
  }
}
