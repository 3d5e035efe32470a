/**
 * Forcing chains and nets: suppose something, follow all that it implies, and compare the outcomes.
 * Not API.
 */
@NullMarked
package dev.nonet.logic.forcing;

import org.jspecify.annotations.NullMarked;
