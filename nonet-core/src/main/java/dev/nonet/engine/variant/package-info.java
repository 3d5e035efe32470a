/**
 * Search under a setter's rules. A {@link dev.nonet.engine.variant.Network} turns their
 * constraints, and others that follow from them, into propagators. Not API.
 */
@NullMarked
package dev.nonet.engine.variant;

import org.jspecify.annotations.NullMarked;
