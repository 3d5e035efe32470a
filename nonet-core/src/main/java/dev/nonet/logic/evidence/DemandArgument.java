package dev.nonet.logic.evidence;

/** How a person can check that a demand rules out some candidates, or needs a digit. */
public sealed interface DemandArgument
    permits GeneralArgument, SumArgument, PairArgument, LineArgument {}
