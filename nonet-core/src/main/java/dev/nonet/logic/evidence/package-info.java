/**
 * What a {@link dev.nonet.logic.evidence.Finder} returns: a {@link
 * dev.nonet.logic.evidence.Deduction}, whose {@link dev.nonet.logic.evidence.Evidence} names the
 * cells, houses and chains that prove it. There are no words here. Not API.
 */
@NullMarked
package dev.nonet.logic.evidence;

import org.jspecify.annotations.NullMarked;
