/**
 * Chains without branches. A {@link dev.nonet.logic.chain.LinkGraph} holds the links that a
 * technique may use, one breadth-first search walks it, and the finders differ in which ends they
 * look for. Not API.
 */
@NullMarked
package dev.nonet.logic.chain;

import org.jspecify.annotations.NullMarked;
