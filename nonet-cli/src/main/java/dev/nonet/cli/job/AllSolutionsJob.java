package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.SolveAnswers;
import dev.nonet.cli.io.Failures;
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
  protected void take(InputRecord item, InputRecord firstOfRun, OutputPage page) {
    Answers answers = new Answers(item, firstOfRun, page);
    String problem = solve.problem(item);
    if (problem == null) {
      try {
        list(item, answers, page);
      } catch (OutOfMemoryError tooLarge) {
        answers.accept(Answer.invalid(Failures.describe(tooLarge)));
      }
    } else {
      answers.accept(Answer.invalid(problem));
    }
  }

  private void list(InputRecord item, Answers answers, OutputPage page) {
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

  /** The answers to one record. */
  private final class Answers implements Consumer<Answer> {
    private final InputRecord item;
    private final InputRecord firstOfRun;
    private final OutputPage page;
    private boolean hasBegun;

    Answers(InputRecord item, InputRecord firstOfRun, OutputPage page) {
      this.item = item;
      this.firstOfRun = firstOfRun;
      this.page = page;
    }

    @Override
    public void accept(Answer answer) {
      if (hasBegun) {
        solve.presenter.presentAnother(item, firstOfRun, answer, page);
      } else {
        solve.presenter.present(item, firstOfRun, answer, page);
      }
      hasBegun = true;
      page.sendIfLong();
    }
  }
}
