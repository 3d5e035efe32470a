/**
 * What other programs call each rule. A format has one {@link dev.nonet.format.mapping.RuleTable},
 * which its reader searches by name and its writer by rule. Not API.
 */
@NullMarked
package dev.nonet.format.mapping;

import org.jspecify.annotations.NullMarked;
