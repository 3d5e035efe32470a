/**
 * Steps that follow from a setter's rules. They know only the constraints to which rules compile,
 * so a new rule needs nothing here.
 */
@NullMarked
package dev.nonet.logic.rule;

import org.jspecify.annotations.NullMarked;
