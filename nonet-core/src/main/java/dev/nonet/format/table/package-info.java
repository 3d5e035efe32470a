/** CSV and JSON records, whose columns or keys name the puzzle and all that comes with it. */
@NullMarked
package dev.nonet.format.table;

import org.jspecify.annotations.NullMarked;
