/** Turns evidence into English sentences that a learner can check on the grid. Not API. */
@NullMarked
package dev.nonet.logic.wording;

import org.jspecify.annotations.NullMarked;
