/** Says which finder looks for which technique. Not API. */
@NullMarked
package dev.nonet.logic.catalog;

import org.jspecify.annotations.NullMarked;
