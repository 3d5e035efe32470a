/**
 * What a {@link dev.nonet.logic.evidence.Finder} returns: a {@link
 * dev.nonet.logic.evidence.Deduction}, with the cells, houses and chains that prove it and no
 * words. Not API.
 */
@NullMarked
package dev.nonet.logic.evidence;

import org.jspecify.annotations.NullMarked;
