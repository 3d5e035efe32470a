package dev.nonet.logic.evidence;

/** How a person can check that a demand rules out some candidates, or needs a digit. */
public sealed interface DemandArgument
    permits GeneralArgument, SumArgument, PairArgument, LineArgument {

  /** An operation on every argument, made of one visitor for each family. */
  interface Visitor<R> {
    GeneralArgument.Visitor<R> general();

    SumArgument.Visitor<R> sum();

    PairArgument.Visitor<R> pair();

    LineArgument.Visitor<R> line();
  }

  /** Calls the visitor's method for this record, and returns its result. */
  <R> R accept(Visitor<R> visitor);
}
