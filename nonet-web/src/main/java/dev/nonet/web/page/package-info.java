/**
 * The routes under {@code /page}, which give the page what it draws. They change with the page, and
 * are not promised. Cells count from 0, and a list of candidates is flat: cell, value, cell, value.
 */
@NullMarked
package dev.nonet.web.page;

import org.jspecify.annotations.NullMarked;
