/**
 * Constraint propagation. A {@link dev.nonet.engine.propagation.PropagatorNetwork} turns a model's
 * constraints, and others that follow from them, into propagators. Not API.
 */
@NullMarked
package dev.nonet.engine.propagation;

import org.jspecify.annotations.NullMarked;
