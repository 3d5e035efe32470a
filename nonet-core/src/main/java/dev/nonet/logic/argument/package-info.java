/**
 * The arguments about one demand, such as the range of a sum or the partners of a digit. Each reads
 * only that demand's own cells, and concludes no more than its sentence shows.
 */
@NullMarked
package dev.nonet.logic.argument;

import org.jspecify.annotations.NullMarked;
